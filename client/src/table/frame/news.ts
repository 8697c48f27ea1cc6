/** What has just changed at a table that no screen would otherwise say. */
import { useEffect, useRef } from "preact/hooks";
import type { Table, VoteResult } from "../../protocol";
import { toast } from "../../ui/toast";
import type { Seat } from "../contract/game";
import { everyone, sideOf } from "../pieces/sides";
import { t } from "../strings";

export function useNews(seat: Seat) {
  const { table } = seat;
  const before = useRef(table);
  useEffect(() => {
    const lines = newsOf(before.current, seat);
    before.current = table;
    if (lines.length) toast(lines.join(" "));
  }, [table]);
}

function newsOf(before: Table, { table, you, name, names }: Seat): string[] {
  const vote = table.last_vote && table.last_vote.number !== before.last_vote?.number ? table.last_vote : null;
  const votedOut = vote?.kind === "remove" && vote.outcome === "carried" ? vote.subject : null;
  const isPerson = (id: string) => table.players.some((player) => player.id === id && !player.bot);
  const gone = before.players.filter(({ id, bot }) => !bot && !isPerson(id) && id !== votedOut).map(({ id }) => id);
  const standIns = table.players.filter(({ id, bot }) => bot && (gone.includes(id) || before.former?.[id]));
  // In a lobby the list of players says who comes and goes.
  const playing = table.phase !== "lobby" && before.phase !== "lobby";
  return [
    vote && outcomeOf(vote, sideOf(vote.subject, everyone(before)).name),
    playing && gone.length > 0 && t.left(names(gone), gone.length),
    ...standIns.map(({ id }) => playing && t.standsIn(name(id))),
    you && table.host === you.id && before.host !== you.id && !table.quick && t.youHost,
    table.reshuffled && table.deal !== before.deal && t.reshuffled,
  ].filter((line) => typeof line === "string");
}

function outcomeOf({ kind, outcome }: VoteResult, subject: string): string {
  const motion = kind as keyof typeof t.carried;
  if (kind === "remove") return outcome === "carried" ? t.votedOut(subject) : `${t[outcome]} ${t.stays(subject)}`;
  return outcome === "carried" ? t.carried[motion] : `${t[outcome]} ${t.stands[motion]}`;
}
