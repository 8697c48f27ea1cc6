import { useMemo } from "preact/hooks";
import { api } from "../api/api";
import { randomId, setName, setToken } from "../browser/identity";
import type { NewPlayer, NewTable, QuickPlay, Ticket } from "../protocol";

/** Asks for a seat, and keeps its token. */
export async function sit(path: string, body: NewTable | NewPlayer | QuickPlay, keepName = true): Promise<Ticket> {
  const ticket = await api<Ticket>(path, { body });
  setToken(ticket.code, ticket.token);
  if (keepName) setName(body.name.trim());
  return ticket;
}

/** The same id for the same request, so that a second try after a lost answer takes no second seat. */
export const useRetryId = (request: unknown) => useMemo(() => randomId(), [JSON.stringify(request)]);
