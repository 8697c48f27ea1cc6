import type { ComponentType } from "preact";
import type { Team } from "../pieces/sides";
import type { AnyHand } from "../protocol";
import type { GameView, Seat } from "../table/seat";

export const PRESETS = ["family", "video", "classroom", "book"] as const;
export type Preset = (typeof PRESETS)[number];

export type OptionsProps<Options> = { options: Options; onChange: (changes: Partial<Options>) => void };

/** What the table's screens ask of a game. */
export type Game<View extends { options: unknown } = GameView, Hand = AnyHand, Options = View["options"]> = {
  words: {
    name: string;
    blurb: string;
    seats: string;
    clock: string;
    /** Better words, for this game, than a refusal code's own. */
    obstacles: Partial<Record<string, string>>;
  };
  teams: readonly Team[];
  Art: ComponentType;

  /** The printed rules. */
  defaults: Options;
  presets: Record<Preset, Partial<Options>>;
  /** For a game alone against bots. */
  solo: Partial<Options>;
  /** How long the game is, which is asked up front. */
  Length: ComponentType<OptionsProps<Options>>;
  Options: ComponentType<OptionsProps<Options>>;
  /** The options worth a word in the lobby. */
  facts: (options: Options) => (string | false)[];

  /** A round and its reveal. */
  Play: ComponentType<{ seat: Seat<View, Hand> }>;
  /** "Round 2 of 6". */
  progress: (view: View) => string;
  /** Changes when an awaited player has something new to do. */
  turn: (view: View) => string;
  /** Whether this seat's screen must be covered while a shared phone is passed. */
  isPrivate: (you: Hand) => boolean;
};
