import { signal } from "./signal";

/** How many games by turns wait for this player. The tab's title shows it. */
export const turns = signal(0);
