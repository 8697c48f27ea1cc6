/** Unsaved work as version 1.0 stored it: cards were numbered by place, and the open card was kept apart. */
import { randomId } from "../../../browser/identity";
import { load, save } from "../../../browser/storage";
import { identified, sameCard, tidied, type WholeCard } from "./cards";
import { type Version, type Work, withFields } from "./work";

/** With no copy of the version it began from, work that has been overtaken is merged as if all of it were new. */
export function upgraded(work: Work, latest?: Version): Work {
  if (work.conflicts) return work;
  const ids = identified(work.entries.map(({ card }) => card));
  const newId = new Map<unknown, string | undefined>(work.entries.map(({ id }, at) => [id, ids[at]?.id]));
  return {
    ...work,
    entries: work.entries.map((entry, at) => ({ ...entry, ...ids[at], faults: [] })),
    notes: work.notes.map((note) => ({ ...note, entry: newId.get(note.entry) })),
    conflicts: [],
    base: latest?.version === (work as Work & { version?: number }).version ? latest : undefined,
  };
}

/** A half-typed card. Its place cannot be trusted, so it is added, and overwrites nothing. */
export function withOldOpenCard(deck: string, work: Work): Work {
  const form = load<WholeCard | null>(`openCard.${deck}`, null);
  if (!form) return work;
  save(`openCard.${deck}`, null);
  const card = tidied({ answer: form.answer, accept: form.accept, category: form.category, clues: form.clues });
  const isNews = (card.answer || card.clues.length) && !work.entries.some((entry) => sameCard(entry.card, card));
  return isNews ? withFields(work, { id: randomId(8), card }, {}) : work;
}
