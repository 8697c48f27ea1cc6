import type { ComponentType } from "preact";
import type { Intent } from "../../api/connection";
import type { AnyHand, GameName, GameStats, Move, Table, TableView, You } from "../../protocol";
import type { Someone } from "../../ui/Avatar";
import type { Lazy } from "../../ui/onDemand";
import type { Team } from "../pieces/sides";

export type GameView<T = Table> = T extends TableView ? Omit<T, keyof TableView> : never;

/** The table as one player sees it, and the way to act on it. A spectator has no `you` and can do nothing. */
export type Seat<View = GameView, Hand = AnyHand> = {
  table: TableView & View;
  /** The game that this table plays. */
  game: Game;
  games: Games;
  you: (You & Hand) | null;
  /** `you`, and any others who share the device and may act from this screen. */
  actors: You[];
  /** With those who have left. */
  people: Someone[];
  name: (id: string | null | undefined) => string;
  names: (ids: readonly string[]) => string;
  can: (type: Move["type"]) => boolean;
  /** Throws the refusal. */
  attempt: (intent: Intent) => Promise<void>;
  /** Shows the refusal, and says whether the move was taken. */
  send: (intent: Intent) => Promise<boolean>;
};

export const PRESETS = ["family", "kids", "video", "classroom", "book"] as const;
export type Preset = (typeof PRESETS)[number];

export type OptionsProps<Options> = { options: Options; onChange: (changes: Partial<Options>) => void };

/** What the table's screens ask of a game. */
export type Game<View extends { options: unknown } = GameView, Hand = AnyHand, Options = View["options"]> = {
  words: {
    name: string;
    blurb: string;
    seats: string;
    clock: string;
    /** A caption for each picture of the `lesson`. */
    lesson?: readonly string[];
    /** Better words, for this game, than a refusal code's own. */
    obstacles: Partial<Record<string, string>>;
  };
  teams: readonly Team[];
  Art: ComponentType;
  /** The addresses of the pictures that teach it in the lobby. */
  lesson?: readonly string[];
  /** Whether it deals only the cards that have clues. */
  needsClues: boolean;

  /** The printed rules. */
  defaults: Options;
  presets: Record<Preset, Partial<Options>>;
  /** For a game alone against bots. */
  solo: Partial<Options>;
  /** How long the game is, which is asked up front. */
  Length: Lazy<OptionsProps<Options>>;
  Options: Lazy<OptionsProps<Options>>;
  /** Turns off those of its own options that the others rule out. */
  settle?: (options: Options) => Options;
  /** The options worth a word in the lobby. */
  facts: (options: Options) => (string | false)[];

  /** A round and its reveal. */
  Play: ComponentType<{ seat: Seat<View, Hand> }>;
  /** "Round 2 of 6". */
  progress: (view: View) => string;
  /** Changes when an awaited player has something new to do. */
  turn: (view: View) => string;
  /** What it costs to stop waiting now, where the game can say more than that the time runs out. */
  skipping?: (view: TableView & View) => string;
  /** Whether this seat's screen must be covered while a shared phone is passed. */
  isPrivate: (you: Hand) => boolean;

  /** Figures that only this game has, for a player's record. A null is left out. */
  figures?: (stats: GameStats) => [label: string, value: string | null][];
};

/** Every game, in the order in which they are offered. Pages hand it to the frames. */
export type Games = Record<GameName, Game>;
