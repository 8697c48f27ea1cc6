/** A profile's session can be ended from another device. Requests then wait until the player has said who they are. */
import { signal } from "../browser/signal";

type Ended = { key: string; settled: Promise<void>; settle: () => void };

export const endedSession = signal<Ended | null>(null);

/** Resolves once the player has signed in again, or chosen to be a guest. */
export function askWhoPlays(key: string): Promise<void> {
  const asking = endedSession.get();
  if (asking) return asking.settled;
  let resolve: () => void;
  const settled = new Promise<void>((done) => {
    resolve = done;
  });
  const settle = () => {
    endedSession.set(null);
    resolve();
  };
  endedSession.set({ key, settled, settle });
  return settled;
}
