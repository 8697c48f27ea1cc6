/** The saved decks that this browser knows, and their keys. */
import { api } from "../../../api/api";
import { getDecks, type KnownDeck, setDecks } from "../../../browser/identity";
import type { SavedDeck } from "../../../protocol";

export const knownDeck = (id: string) => getDecks().find((deck) => deck.id === id);

export const pathOf = (id: string) => `decks/${encodeURIComponent(id)}`;

export function keyHeader(id: string, key = knownDeck(id)?.key): Record<string, string> {
  return key ? { "Pistas-Deck-Key": key } : {};
}

const otherDecks = (id: string) => getDecks().filter((deck) => deck.id !== id);
export const remember = (deck: KnownDeck) => setDecks([{ ...knownDeck(deck.id), ...deck }, ...otherDecks(deck.id)]);
export const forget = (id: string) => setDecks(otherDecks(id));

/** An edit link carries its key in the fragment, which no server sees. A wrong one never replaces a good one. */
export async function fetchDeck(id: string): Promise<SavedDeck> {
  const offered = /^#key=([\w-]+)$/.exec(location.hash)?.[1];
  const deck = await api<SavedDeck>(pathOf(id), { headers: keyHeader(id, offered) });
  const { name, lang, editable, cards } = deck;
  const isNew = offered && editable && !knownDeck(id)?.key;
  remember({ id, name, lang, cards: cards.length, ...(isNew && { key: offered, linkKept: true }) });
  if (!offered) return deck;
  history.replaceState(null, "", location.pathname);
  return editable || !knownDeck(id)?.key ? deck : fetchDeck(id);
}
