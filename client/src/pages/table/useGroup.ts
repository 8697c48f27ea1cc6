import { useEffect } from "preact/hooks";
import { api } from "../../api/api";
import type { Intent, Line } from "../../api/connection";
import { navigate } from "../../browser/address";
import { getToken, randomId, setToken } from "../../browser/identity";
import { placeOf } from "../../table/pieces/places";

/** Takes a phone to its table in a group's round, and back. The address stays the room's, so a reload asks it again.
 *
 * `room` is its code while the phone is at one of its tables. Tells whether the phone is on its way elsewhere. */
export function useGroup(
  { update, refusal }: Line,
  token: string,
  room: string | null,
  go: (to: string | null) => void,
) {
  const place = update ? placeOf(update) : "here";
  const table = typeof place === "string" ? null : place.code;
  const parent = update?.table.parent;
  const done = Boolean(parent && (update.table.group?.recalled || update.gone === "moved"));
  const shut = Boolean(room && refusal && !update?.gone);

  useEffect(() => {
    if (table) go(table);
    else if (place === "group") navigate(`g/${update?.table.code}`, { replace: true });
    else if (done && room) go(null);
    else if (done && parent) {
      setToken(parent, getToken(parent) ?? token);
      navigate(`t/${parent}`, { replace: true });
    } else if (shut) navigate(`g/${room}?all`, { replace: true });
  }, [table, place === "group", done, shut]);
  return place !== "here" || done || shut;
}

/** Whoever leaves a round's table leaves the group, or the next round would deal them in again. */
export const leavingThrough =
  (room: string, token: string, send: (intent: Intent) => Promise<void>) => (intent: Intent) =>
    intent.type === "leave"
      ? api<void>(`tables/${room}/moves`, { token, body: { ...intent, id: randomId() } })
      : send(intent);
