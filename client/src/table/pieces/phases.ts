import type { TableView } from "../../protocol";

export const inRound = ({ phase }: TableView) => phase === "clue" || phase === "guess";
