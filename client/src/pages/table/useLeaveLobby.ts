import { useLayoutEffect, useRef } from "preact/hooks";
import { api } from "../../api/api";
import { address } from "../../browser/address";
import { randomId, setToken } from "../../browser/identity";
import type { Update } from "../../protocol";

/** Whether going elsewhere gives up the seat, so that no game starts with someone who has gone. */
function leavesWithThePage({ table, you, others, gone }: Update): boolean {
  // Play by turns is made for walking away, and a group keeps its members.
  if (table.phase !== "lobby" || gone || table.options.pace || table.groups?.length || table.group) return false;
  // A private table waits for its host, who may have gone to fetch a deck, and for the others on a shared phone.
  return table.options.public || (table.host !== you?.id && !others?.length);
}

/** Back, or any link to another of our pages. A reload and a locked screen keep the seat. */
export function useLeaveLobby(update: Update | null, token: string) {
  const path = useRef(location.pathname);
  const away = address.use().split("?")[0] !== path.current;
  useLayoutEffect(() => {
    if (!away || !update || !leavesWithThePage(update)) return;
    const { code, prompt } = update.table;
    setToken(code, null);
    // The socket closes with the page. If this is lost too, the server sees an absentee.
    api(`tables/${code}/moves`, { token, body: { type: "leave", id: randomId(), prompt } }).catch(() => {});
  }, [away]);
}
