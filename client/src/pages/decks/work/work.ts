/** A deck while it is being edited, and the changes that can be made to it. Each names its cards by id. */
import type { DeckDraft, DeckFaults, Fault, SavedDeck } from "../../../protocol";
import { cardsToSave, type Identified, identified, type WholeCard } from "./cards";

export const CLUES = 10;

export type Entry = Identified & {
  faults: Fault[];
  /** Where the card stood in its file. */
  row?: number;
  sheet?: string;
  /** Its clues were offered to the owner, who has not opened it since. */
  toReview?: boolean;
};

/** A fault of the file, such as a stray cell. No check of the cards finds it again, so it stays until dismissed. */
export type Note = { fault: Fault; entry?: string };

/** Two versions of one card; a missing one was deleted. With no id, each `answer` is a name for the deck. */
export type Conflict = { id: string; mine?: WholeCard; theirs?: WholeCard };

export type Version = { name: string; lang: string; version: number; entries: Identified[] };

export type Work = {
  name: string;
  lang: string;
  entries: Entry[];
  /** The saved version that this began from. */
  base?: Version;
  notes: Note[];
  conflicts: Conflict[];
  /** Faults beyond those that the server lists at once. */
  unlisted: number;
};

export type Edit = (work: Work) => Work;

const OF_A_CARD = new Set<Fault["code"]>([
  "missing_answer",
  "clue_count",
  "blank_clue",
  "bad_detail",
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

const DOUBTS = [
  "no_answer_column",
  "duplicate_column",
  "unclear_columns",
  "unclear_separator",
  "unclear_row",
  "unclear_group",
];
const ALTERED = ["unclear_cell", "decimal_cell"];

/** A question about how to read a file, which the preview puts. */
export const isDoubt = ({ code }: Fault) => DOUBTS.includes(code);
export const isOfACard = ({ code }: Fault) => OF_A_CARD.has(code);

export function emptyWork(name: string, lang: string): Work {
  return { name, lang, entries: [], notes: [], conflicts: [], unlisted: 0 };
}

export function versionOf({ name, lang, version, cards }: Omit<SavedDeck, "id" | "editable">): Version {
  return { name, lang, version, entries: identified(cards) };
}

export function workOf(base: Version): Work {
  return { ...emptyWork(base.name, base.lang), base, entries: base.entries.map((one) => ({ ...one, faults: [] })) };
}

/** The work once the server has it, with the ids that any other device will find there. */
export function asSaved(work: Work, version: number): Work {
  const base = versionOf({ ...work, version, cards: cardsToSave(work.entries, work.base?.entries) });
  return { ...work, base, notes: [], entries: work.entries.map((entry, at) => ({ ...entry, ...base.entries[at] })) };
}

export function withDraft(work: Work, draft: DeckDraft): Work {
  const added = identified(draft.cards, work.entries).map((one, at): Entry => {
    return { ...one, row: draft.rows[at], sheet: draft.sheets[at], faults: [] };
  });
  const place = ({ sheet = "", row }: { sheet?: string; row?: number }) => `${row} ${sheet}`;
  const onRow = new Map<string, Entry | undefined>();
  // Several cards may share a line. Their own faults then wait for a check.
  for (const entry of added) onRow.set(place(entry), onRow.has(place(entry)) ? undefined : entry);
  const notes = [...work.notes];
  for (const fault of draft.faults) {
    const entry = onRow.get(place(fault));
    if (isOfACard(fault)) entry?.faults.push(fault);
    else if (!isDoubt(fault) && fault.code !== "duplicate_card") notes.push({ fault, entry: entry?.id });
  }
  return { ...work, entries: [...work.entries, ...added], notes, unlisted: draft.unlisted };
}

/** Changes some fields of a card. If it is not there, it is added as `known`, which is how it was last seen. */
export function withFields(work: Work, known: Identified, fields: Partial<WholeCard>): Work {
  const { id } = known;
  const before = work.entries.find((entry) => entry.id === id);
  const card = { ...(before ?? known).card, ...fields };
  const entries = before
    ? work.entries.map((entry) => (entry === before ? { ...entry, card, faults: [], toReview: false } : entry))
    : [...work.entries, { id, card, faults: [] }];
  const texts = [card.answer, card.category, ...card.accept, ...card.clues];
  const mended = ({ entry, fault }: Note) =>
    entry === id && ALTERED.includes(fault.code) && !texts.includes(fault.detail);
  return { ...work, entries, notes: work.notes.filter((note) => !mended(note)) };
}

/** Gives clues, by id, to cards that still have none. */
export function withOfferedClues(work: Work, offered: Map<string, string[]>): Work {
  const entries = work.entries.map((entry) => {
    const clues = offered.get(entry.id);
    return clues?.length && !entry.card.clues.length
      ? { ...entry, card: { ...entry.card, clues }, toReview: true }
      : entry;
  });
  return { ...work, entries };
}

export function withoutCards(work: Work, ids: string[]): Work {
  const gone = new Set<string | undefined>(ids);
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
