/** What this browser keeps of decks: those it knows, and work that is not saved yet. */
import { getDecks, type KnownDeck, randomId, setDecks } from "../../browser/identity";
import { load, save } from "../../browser/storage";
import type { Work } from "./work";

export const keyOf = (id: string) => getDecks().find((deck) => deck.id === id)?.key;

export const isKnown = (id: string) => [...getDecks(), ...unsavedDecks()].some((deck) => deck.id === id);

export const keyHeader = (key?: string): Record<string, string> => (key ? { "Pistas-Deck-Key": key } : {});

const otherDecks = (id: string) => getDecks().filter((deck) => deck.id !== id);
export const remember = (deck: KnownDeck) => setDecks([deck, ...otherDecks(deck.id)]);
export const forget = (id: string) => setDecks(otherDecks(id));

/** A deck that was never saved has an id of its own in this browser. The server's ids have no tilde. */
export const newDraftId = () => `~${randomId(8)}`;
export const isDraft = (id: string) => id.startsWith("~");

export const unsavedDecks = () => load<{ id: string; name: string }[]>("unsavedDecks", []);

/** Storing a larger deck would stall each keystroke, so it waits for a pause. */
const QUICK_TO_STORE = 1000;
const PAUSE_MS = 500;

const inMemory = new Map<string, Work | null>();
let database: Promise<IDBDatabase> | undefined;

/** A large deck is more than localStorage holds. */
async function transact<T>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest): Promise<T> {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("pistas.decks");
    opening.onupgradeneeded = () => opening.result.createObjectStore("unsaved");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  const transaction = (await database).transaction("unsaved", mode);
  const request = ask(transaction.objectStore("unsaved"));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  });
}

export async function unsavedWork(id: string): Promise<Work | null> {
  if (inMemory.has(id)) return inMemory.get(id) ?? null;
  return (await transact<Work | undefined>("readonly", (store) => store.get(id)).catch(() => null)) ?? null;
}

/** Null drops the work. Until it is stored, leaving the page asks first. */
export async function keepWork(id: string, work: Work | null) {
  const others = unsavedDecks().filter((deck) => deck.id !== id);
  save("unsavedDecks", work ? [{ id, name: work.name }, ...others] : others);
  inMemory.set(id, work);
  if (work && work.entries.length > QUICK_TO_STORE) await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  if (inMemory.get(id) !== work) return;
  await transact("readwrite", (store) => (work ? store.put(work, id) : store.delete(id))).then(
    () => inMemory.get(id) === work && inMemory.delete(id),
    () => {},
  );
}

addEventListener("beforeunload", (event) => {
  if ([...inMemory.values()].some(Boolean)) event.preventDefault();
});
