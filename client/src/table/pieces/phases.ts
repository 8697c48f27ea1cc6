import type { TableView } from "../../protocol";

export const inRound = ({ phase }: TableView) => phase === "clue" || phase === "guess";

/** A reveal never ends during a vote, so it is the vote's time that counts. */
export const deadlineOf = ({ phase, vote, deadline }: TableView) =>
  phase === "reveal" && vote ? vote.deadline : deadline;
