/** The host's own decks, as a table offers them. */
import { useApi } from "../../api/hooks";
import { getDecks, getKey, isSession, type KnownDeck } from "../../browser/identity";
import { load, save } from "../../browser/storage";
import type { OwnDecks } from "../../protocol";

const MOST_TABLES = 20;

/** This browser's, and those that its profile made on other devices. */
export function useOwnDecks(): KnownDeck[] {
  const { data } = useApi<OwnDecks>(isSession(getKey()) ? "me/decks" : null);
  const here = getDecks();
  return [...here, ...(data?.decks.filter(({ id }) => !here.some((deck) => deck.id === id)) ?? [])];
}

/** Two of one name are told apart as on the page that lists them. */
export function labelOf({ id, name }: KnownDeck, decks: readonly KnownDeck[]): string {
  return decks.some((other) => other.name === name && other.id !== id) ? `${name} · #${id.slice(0, 4)}` : name;
}

const chosen = () => load<[code: string, deck: string | null][]>("tableDecks", []);

/** A table's view gives its deck's name and never its id, so the browser that chose it remembers. */
export const deckChosenAt = (code: string) => chosen().find(([table]) => table === code)?.[1];

export function noteDeckChosen(code: string, deck: string | null) {
  save("tableDecks", [[code, deck], ...chosen().filter(([table]) => table !== code)].slice(0, MOST_TABLES));
}
