/** The host's own decks, as a table offers them. */
import { useApi } from "../../api/hooks";
import { getDecks, getKey, isSession, type KnownDeck } from "../../browser/identity";
import { load, save } from "../../browser/storage";

const MOST_TABLES = 20;

/** This browser's, and those that its profile made on other devices. */
export function useOwnDecks(): KnownDeck[] {
  const { data } = useApi<{ decks: KnownDeck[] }>(isSession(getKey()) ? "me/decks" : null);
  const here = getDecks();
  return [...here, ...(data?.decks.filter(({ id }) => !here.some((deck) => deck.id === id)) ?? [])];
}

export function labelOf({ id, name }: KnownDeck, decks: readonly KnownDeck[]): string {
  const namesakes = decks.filter((other) => other.name === name);
  return namesakes.length > 1 ? `${name} (${namesakes.findIndex((other) => other.id === id) + 1})` : name;
}

const chosen = () => load<[code: string, deck: string | null][]>("tableDecks", []);

/** A table's view gives its deck's name and never its id, so the browser that chose it remembers. */
export const deckChosenAt = (code: string) => chosen().find(([table]) => table === code)?.[1];

export function noteDeckChosen(code: string, deck: string | null) {
  save("tableDecks", [[code, deck], ...chosen().filter(([table]) => table !== code)].slice(0, MOST_TABLES));
}
