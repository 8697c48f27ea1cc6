import type { TableView } from "../../protocol";
import type { Someone } from "../../ui/Avatar";
import { common } from "../../ui/common";
import { t } from "./strings";

export type Team = "yellow" | "blue";
export type Scores = Readonly<Record<string, number>>;

/** Whoever holds a score: a player, or a team. One who has left and is no longer listed still gets a name. */
export function sideOf(id: string | null | undefined, players: readonly Someone[]): Someone {
  if (id === "yellow" || id === "blue") return { id, name: common[id], initials: t.initials[id], team: id };
  const player = players.find((someone) => someone.id === id);
  return player?.name ? player : { ...player, id: id ?? "", name: t.someone };
}

export const teamName = (team: string) => t.team[team === "blue" ? "blue" : "yellow"];

/** Best first. Equal scores share a place. */
export function ranked(scores: Scores, players: readonly Someone[]) {
  const totals = Object.values(scores);
  return Object.entries(scores)
    .map(([id, score]) => ({ side: sideOf(id, players), score, place: totals.filter((n) => n > score).length + 1 }))
    .sort((a, b) => a.place - b.place);
}

/** Everyone whom a view may name: those at the table, and those who have left this game. */
export function everyone({ players, former }: Pick<TableView, "players" | "former">): Someone[] {
  return [...players, ...Object.entries(former ?? {}).map(([id, name]) => ({ id, name }))];
}
