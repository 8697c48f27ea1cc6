/** A deck while it is being edited, and the changes that can be made to it. */
import type { Card, DeckDraft, DeckFaults, Fault, SavedDeck } from "../../protocol";

export const CLUES = 10;

export type WholeCard = Required<Card>;

/** `row` is where the card stood in its file. */
export type Entry = { id: number; card: WholeCard; row?: number; faults: Fault[] };

/** A fault of the file, such as a stray cell. No check of the cards finds it again, so it stays until dismissed. */
export type Note = { fault: Fault; entry?: number };

export type Work = {
  name: string;
  lang: string;
  /** The saved version that this began from; 0 if there is none. */
  version: number;
  entries: Entry[];
  notes: Note[];
  /** Faults beyond those that the server lists at once. */
  unlisted: number;
};

const OF_A_CARD = new Set<Fault["code"]>([
  "missing_answer",
  "clue_count",
  "answer_too_long",
  "clue_too_long",
  "category_too_long",
  "too_many_alternatives",
  "garbled_text",
  "duplicate_answer",
  "repeated_clue",
  "common_clue",
  "clue_holds_answer",
]);

export const whole = (card: Card): WholeCard => ({ accept: [], category: "", clues: [], ...card });

export const emptyWork = (name: string, lang: string): Work => ({
  name,
  lang,
  version: 0,
  entries: [],
  notes: [],
  unlisted: 0,
});

export function workOf({ name, lang, version, cards }: SavedDeck): Work {
  const entries = cards.map((card, id) => ({ id, card: whole(card), faults: [] }));
  return { ...emptyWork(name, lang), version, entries };
}

export const nextId = ({ entries }: Work) => entries.reduce((most, { id }) => Math.max(most, id), -1) + 1;

/** Adds a file's cards. Sheets of one workbook may share a row number; their faults then wait for a check. */
export function withDraft(work: Work, draft: DeckDraft): Work {
  const first = nextId(work);
  const added = draft.cards.map((card, at): Entry => {
    return { id: first + at, card: whole(card), row: draft.rows[at], faults: [] };
  });
  const onRow = new Map<number | undefined, Entry | undefined>();
  for (const entry of added) onRow.set(entry.row, onRow.has(entry.row) ? undefined : entry);
  const notes = [...work.notes];
  for (const fault of draft.faults) {
    const entry = onRow.get(fault.row);
    if (OF_A_CARD.has(fault.code)) entry?.faults.push(fault);
    else notes.push({ fault, entry: entry?.id });
  }
  return { ...work, entries: [...work.entries, ...added], notes, unlisted: draft.unlisted };
}

export function withCard(work: Work, id: number, card: WholeCard): Work {
  const entries = work.entries.some((entry) => entry.id === id)
    ? work.entries.map((entry) => (entry.id === id ? { ...entry, card, faults: [] } : entry))
    : [...work.entries, { id, card, faults: [] }];
  return { ...work, entries, notes: work.notes.filter(({ entry }) => entry !== id) };
}

export function withoutCards(work: Work, ids: number[]): Work {
  const gone = new Set<number | undefined>(ids);
  const entries = work.entries.filter(({ id }) => !gone.has(id));
  return { ...work, entries, notes: work.notes.filter(({ entry }) => !gone.has(entry)) };
}

/** Takes in what the server found in `checked`. A card that has been edited since keeps its own faults. */
export function withFaults(work: Work, checked: Entry[], { faults, unlisted }: DeckFaults): Work {
  const found = new Map(checked.map(({ card }): [WholeCard | undefined, Fault[]] => [card, []]));
  for (const fault of faults) found.get(checked[fault.row - 1]?.card)?.push(fault);
  const entries = work.entries.map((entry) => ({ ...entry, faults: found.get(entry.card) ?? entry.faults }));
  return { ...work, entries, unlisted: checked.length === entries.length ? unlisted : work.unlisted };
}

export const isBlocked = ({ faults }: Entry) => faults.some(({ blocking }) => blocking);

export const cardsOf = (entries: Entry[]) => entries.map(({ card }) => card);

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const texts = new WeakMap<WholeCard, string>();

/** The cards that hold `query` anywhere, whatever its case and accents. */
export function search(entries: Entry[], query: string): Entry[] {
  const wanted = plain(query.trim());
  if (!wanted) return entries;
  return entries.filter(({ card }) => {
    const text = texts.get(card) ?? plain([card.answer, card.category, ...card.accept, ...card.clues].join("\n"));
    texts.set(card, text);
    return text.includes(wanted);
  });
}
