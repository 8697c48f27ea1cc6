/** Starts asking how many games by turns wait for this player. The code that asks is loaded only by a browser that has some. */
import { load, save } from "../../browser/storage";

export function watchTurns() {
  save("byTurns", true);
  import("./watch").then(
    ({ check }) => check(),
    () => {},
  );
}

export const resumeWatchingTurns = () => load("byTurns", false) && watchTurns();
