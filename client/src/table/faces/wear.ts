import { useEffect } from "preact/hooks";
import { api } from "../../api/api";
import type { Seat } from "../contract/game";

/** With no face, the seat gets the one that this browser or its profile chose last. */
export const wear = (code: string, token: string | null, face?: string) =>
  api(`tables/${code}/face`, { method: "PUT", token, body: { face } });

export function useKeptFace({ table, you }: Seat, token: string | null) {
  const bare = table.players.some(({ id, face }) => id === you?.id && !face);
  useEffect(() => {
    // Should it fail, the seat has the face that it was given.
    if (bare) wear(table.code, token).catch(() => {});
  }, [bare, token]);
}
