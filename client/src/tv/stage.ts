import type { ComponentType } from "preact";
import type { TableView } from "../protocol";
import type { GameView, Seat } from "../table/contract/game";
import type { Sound } from "./sound/sounds";

/** What the big screen asks of a game. It is the default export of `games/NAME/tv/index.tsx`. */
export type Stage<View = GameView> = {
  /** A round and its reveal. `beat` is the time between one guess turning over and the next, in milliseconds. */
  Show: ComponentType<{ seat: Seat<View>; beat: number }>;
  /** The class of the screen during a round, which paints its backdrop. */
  scenery: (view: View) => string;
  /** What is going on, in one line. */
  headline: (seat: Seat<View>) => string;
  /** The sound of a change within a round. New clues, votes and reveals have theirs already. */
  sound: (before: TableView & View, now: TableView & View) => Sound | null;
  /** The sounds of a reveal, each with its turn in beats. The last tells the outcome. */
  cues: (view: View) => [turn: number, sound: Sound][];
};
