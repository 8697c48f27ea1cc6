/** Who this browser is, and what it holds. */
import { load, save } from "./storage";
import { turns } from "./turns";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MOST_SEATS = 200;
const SESSION = "session.";
export const UNSAVED_DECKS_DATABASE = "pistas.decks";

/** Not `crypto.randomUUID`, which a page on plain HTTP does not have. */
export function randomId(length = 22): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => LETTERS[byte % 64]).join("");
}

export function getKey(): string {
  const key = load("key", "") || randomId(43);
  save("key", key);
  return key;
}

/** Signing in sets a session's key; null makes the browser a new guest. */
export const setKey = (key: string | null) => save("key", key);

export const isSession = (key: string) => key.startsWith(SESSION);

/** Who the server takes this browser to be after "Delete me", so that erasing oneself lifts no ban. */
export const keyAfterErasure = () => getKey().replace(SESSION, "");

/** The browser becomes a guest, with nothing of the last person's. */
export function forgetMe(key: string | null = null) {
  setKey(key);
  for (const held of ["name", "seats", "byTurns", "told", "push", "drafts"]) save(held, null);
  for (const held of ["decks", "unsavedDecks", "savedDrafts", "pastedCards"]) save(held, null);
  window.indexedDB?.deleteDatabase(UNSAVED_DECKS_DATABASE);
  turns.set(0);
}

/** What a server may ask for before it creates a table or a deck. */
export const getCreateKey = () => load("createKey", "");
export const setCreateKey = (key: string) => save("createKey", key);

export const getName = () => load("name", "");
export const setName = (name: string) => save("name", name);

const seats = () => load<[code: string, token: string][]>("seats", []);

export const getToken = (code: string) => seats().find(([held]) => held === code.toUpperCase())?.[1] ?? null;

export const lastTable = () => seats()[0]?.[0] ?? null;

export function setToken(code: string, token: string | null) {
  const others = seats().filter(([held]) => held !== code.toUpperCase());
  save("seats", token ? [[code.toUpperCase(), token], ...others].slice(0, MOST_SEATS) : others);
}

/** `linkKept`: its owner has said that the edit link is stored somewhere else too. */
export type KnownDeck = { id: string; name: string; lang: string; key?: string; cards?: number; linkKept?: boolean };

export const getDecks = () => load<KnownDeck[]>("decks", []);
export const setDecks = (decks: KnownDeck[]) => save("decks", decks);
