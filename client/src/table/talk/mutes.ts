import { signal } from "../../browser/signal";
import { load, save } from "../../browser/storage";

const MOST_MUTES = 100;

const mutes = signal(load<string[]>("mutes", []));

/** Whom this browser does not want to hear at a table. The server is never told. */
export function useMutes(code: string) {
  const muted = mutes.use();
  return {
    has: (player: string) => muted.includes(`${code}:${player}`),
    set(player: string, on: boolean) {
      const others = muted.filter((entry) => entry !== `${code}:${player}`);
      mutes.set(on ? [`${code}:${player}`, ...others].slice(0, MOST_MUTES) : others);
      save("mutes", mutes.get());
    },
  };
}
