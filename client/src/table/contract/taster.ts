import type { ComponentType } from "preact";

/** How the home page shows what a game is. It is the default export of `games/NAME/Taster.tsx`. */
export type Taster = {
  words: { name: string; pitch: string };
  Art: ComponentType;
  /** A tiny example to try. */
  Try: ComponentType;
};
