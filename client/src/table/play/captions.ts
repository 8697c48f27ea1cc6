/** Lines that the phones and the big screen must word alike. */
import { explain } from "../../ui/refusals";
import type { Seat } from "../contract/game";
import { teamName } from "../pieces/sides";
import { t } from "./strings";

export function whyPaused({ table: { pause, host, group }, name }: Seat): string {
  const reason = pause?.reason ?? "host";
  if (reason === "host") return group?.held ? t.pausedForAll : t.pausedBy(name(host));
  if (reason === "claim") return t.pausedClaim(name(host));
  return reason === "nobody" ? t.pausedEmpty : explain(reason);
}

export function whoWon({ table: { winners }, game, name, names }: Seat): string {
  const [winner] = winners;
  if (!winner) return t.noWinner;
  if (winners.length > 1) return t.tie(names(winners));
  return game.teams.length ? t.teamWins(teamName(winner)) : t.wins(name(winner));
}
