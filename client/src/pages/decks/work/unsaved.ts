/** Work that is not saved yet. It is in IndexedDB, because a large deck is more than localStorage holds. */
import { randomId, UNSAVED_DECKS_DATABASE } from "../../../browser/identity";
import { load, save } from "../../../browser/storage";
import type { Work } from "./work";

/** `stamp` changes with each write, so that a tab can tell that another has written. */
export type Stored = Work & { stamp: string };

/** A deck that was never saved has an id of its own in this browser. The server's ids have no tilde. */
export const newDraftId = () => `~${randomId(8)}`;
export const isDraft = (id: string) => id.startsWith("~");

export const unsavedDecks = () => load<{ id: string; name: string; stamp?: string }[]>("unsavedDecks", []);

const savedDrafts = () => load<[draft: string, id: string][]>("savedDrafts", []);
export const savedAs = (draft: string) => savedDrafts().find(([held]) => held === draft)?.[1];
export const noteSavedAs = (draft: string, id: string) =>
  save("savedDrafts", [[draft, id], ...savedDrafts()].slice(0, 20));

/** What a private window or a full disk refused lasts as long as the page. */
const refused = new Map<string, Stored>();
let database: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open(UNSAVED_DECKS_DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore("unsaved");
    opening.onerror = reject;
    opening.onsuccess = () => {
      // Signing out deletes the database, which waits until every tab has closed it.
      opening.result.onversionchange = () => {
        opening.result.close();
        database = undefined;
      };
      resolve(opening.result);
    };
  });
  return database;
}

type Update = (stored: Stored | undefined) => Stored | undefined;

/** Reads a deck's work and writes what `update` makes of it, with no other tab's write in between. */
export async function updateUnsaved(id: string, update: Update): Promise<Stored | undefined> {
  const inMemory = unsavedDecks().some((deck) => deck.id === id) ? refused.get(id) : undefined;
  let [before, after]: (Stored | undefined)[] = [];
  try {
    const transaction = (await open()).transaction("unsaved", "readwrite");
    const store = transaction.objectStore("unsaved");
    const reading = store.get(id);
    reading.onsuccess = () => {
      before = reading.result;
      after = update(inMemory ?? before);
      if (after !== before) after ? store.put(after, id) : store.delete(id);
    };
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    refused.delete(id);
  } catch {
    after ??= update(inMemory);
    after ? refused.set(id, after) : refused.delete(id);
  }
  if (after !== before || !after) {
    const others = unsavedDecks().filter((deck) => deck.id !== id);
    save("unsavedDecks", after ? [{ id, name: after.name, stamp: after.stamp }, ...others] : others);
  }
  return after;
}

export const stamped = (work: Work): Stored => ({ ...work, stamp: randomId(8) });

export const isAtRisk = () => refused.size > 0;
