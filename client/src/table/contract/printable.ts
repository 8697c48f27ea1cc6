import type { VNode } from "preact";
import type { WholeCard } from "../../ui/paper/cards";

/** Half a sheet. `head` and `scores` are the rows of its table. */
export type PaperRules = { about: string; steps: string[]; head: string[]; scores: string[][]; end: string };

/** The cards that may be printed, shuffled, and how many of them the player wants for each game. */
export type Draw = {
  pool: WholeCard[];
  amount: number;
  lang: string;
  inDeckOrder: (cards: WholeCard[]) => WholeCard[];
};

/** Something that the player may tick or leave out. */
export type Part = {
  /** Unique among all the games' parts, which are printed from the lowest place to the highest. */
  place: number;
  label: string;
  sheets: (draw: Draw) => VNode[];
  /** Why it has nothing to print. */
  warning?: (draw: Draw) => string | null;
};

/** What the print page asks of a game. A function that gives it is the default export of `games/NAME/print/index.tsx`. */
export type Printable = { rules: PaperRules; parts: Part[] };
