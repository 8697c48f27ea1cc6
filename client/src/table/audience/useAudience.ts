import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/api";
import { passHeader } from "../../api/screens";
import type { Audience, Table } from "../../protocol";

/** The beats by which a reveal may outlast its guesses. */
const REVEAL_TAIL = 7;

/** How the audience stands at the card in play. `after` is the turn by which the table's own reveal is over. */
export function useAudience(table: Table) {
  const { code, deal, reveal } = table;
  const moment = `${deal} ${Boolean(reveal)} ${table.phase === "over"}`;
  const [known, setKnown] = useState<{ moment: string; audience: Audience }>();
  const ask = (text?: string) =>
    api<Audience>(`tables/${code}/audience`, { headers: passHeader(code), body: text && { deal, text } });
  // A late answer about an earlier moment must not take the place of this one's.
  const latest = useRef(moment);
  latest.current = moment;
  const keep = (audience: Audience) => latest.current === moment && setKnown({ moment, audience });
  useEffect(() => {
    // The game goes on without it, and the next card asks again.
    ask().then(keep, () => {});
  }, [moment]);
  return {
    audience: known?.moment === moment ? known.audience : undefined,
    after: (reveal?.guesses.length ?? 0) + REVEAL_TAIL,
    guess: (text: string) => ask(text).then(keep),
  };
}
