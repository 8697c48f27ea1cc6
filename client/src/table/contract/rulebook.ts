import type { ComponentType } from "preact";

/** A question that the printed rules leave open, and how we answer it. */
export type Reading = readonly [question: string, answer: string];

export type Step = {
  title: string;
  /** What the game's own rules say, in our words. */
  printed: string;
  /** What we add, where a player needs it to follow this step. */
  reading?: string;
  /** Says what happens in the example. */
  caption: string;
  Example: ComponentType;
};

/** What the rules page asks of a game. A function that gives it is the default export of `games/NAME/rules/index.tsx`. */
export type Rulebook = { steps: Step[]; readings: readonly Reading[] };

/** Who plays in the examples. */
export const CAST = ["Ana", "Ben", "Cai", "Dan", "Eva"].map((name, at) => ({ id: `p${at + 1}`, name }));
