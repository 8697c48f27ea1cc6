import type { TableView } from "../../protocol";

export const inRound = ({ phase }: TableView) => phase === "clue" || phase === "guess";

/** A reveal never ends during a vote, so it is the vote's time that counts. */
export const deadlineOf = ({ phase, vote, deadline }: TableView) =>
  phase === "reveal" && vote ? vote.deadline : deadline;

/** The time between one card of a reveal turning over and the next, on the big screen. */
export const BEAT_MS = 1000;

/** Once a reveal is disputed, everyone has seen it, and a changed verdict must not lie face down again. */
export const isHurried = ({ vote, motions }: TableView) => Boolean(vote || motions?.length);

/** In beats. A slow television takes about this long to lay out a reveal. */
export const PHONE_LAG = 1;

/** A phone keeps just behind the big screen, so that it spoils nothing. A person alone has nobody to wait for. */
export function phoneBeat(table: TableView): number {
  if (isHurried(table)) return 0;
  return table.players.filter(({ bot }) => !bot).length > 1 ? BEAT_MS * 1.05 : BEAT_MS / 2;
}
