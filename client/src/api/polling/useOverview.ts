import type { Overview, Table } from "../../protocol";
import { passHeader } from "../screens";
import { usePolled } from "./usePolled";

export const isResting = ({ groups, phase }: Table) => !groups?.length && (phase === "lobby" || phase === "over");

/** A group's tables while they play, and its standings between rounds. With no token, it asks as a screen. */
export function useOverview(table: Table | null, token: string | null, everyMs: number, moment?: unknown) {
  const resting = table && isResting(table);
  return usePolled<Overview>(table && `tables/${table.code}/overview`, {
    token,
    headers: table ? passHeader(table.code) : {},
    everyMs: resting ? undefined : everyMs,
    moment: JSON.stringify([resting, table?.group, table?.groups, moment]),
  }).data;
}
