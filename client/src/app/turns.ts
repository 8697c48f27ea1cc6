/** How many games by turns wait for this player. The code that asks is loaded only by a browser that has some. */
import { signal } from "./signal";
import { load, save } from "./storage";

export const turns = signal(0);

export function watchTurns() {
  save("byTurns", true);
  import("../pages/me/watch").then(
    ({ check }) => check(),
    () => {},
  );
}

export const resumeWatchingTurns = () => load("byTurns", false) && watchTurns();
