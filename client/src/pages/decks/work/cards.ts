/** Cards as the editor holds them, and the ids by which two devices know the same card. */
import type { Card } from "../../../protocol";

export type WholeCard = Card & Required<Pick<Card, "accept" | "category" | "clues">>;

export type Identified = { id: string; card: WholeCard };

export const whole = (card: Card): WholeCard => ({ accept: [], category: "", clues: [], ...card });

export const same = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

export const sameCard = (a?: WholeCard, b?: WholeCard) => a === b || same(a && fields(a), b && fields(b));

const fields = (card: WholeCard) =>
  Object.entries(card)
    .filter(([key]) => key !== "id")
    .sort();

/** Until it is given another answer, a card needs no stored id: this one is the same on every device. */
function naturalId(card: Card): string {
  let hash = 0x811c9dc5;
  for (const letter of card.id ? "" : card.answer) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return card.id || (hash >>> 0).toString(36);
}

/** Gives each card an id that no other has, here or in `taken`. */
export function identified(cards: readonly Card[], taken: readonly Identified[] = []): Identified[] {
  const used = new Set(taken.map(({ id }) => id));
  const stored = new Set(cards.map(({ id }) => id));
  return cards.map((card, at) => {
    let id = naturalId(card);
    while (used.has(id) || (id !== card.id && stored.has(id))) id = `${id.slice(0, 100)}-${at}`;
    used.add(id);
    return { id, card: whole(card) };
  });
}

/** The cards to save. One that was saved before carries its id if its answer no longer gives it. */
export function cardsToSave(entries: readonly Identified[], saved: readonly Identified[] = []): WholeCard[] {
  const known = new Set(saved.map(({ id }) => id));
  return entries.map(({ id, card }) => (known.has(id) && naturalId(card) !== id ? { ...card, id } : card));
}

/** Without stray spaces and blank lines. A blank clue above a written one stays, so that it is reported. */
export function tidied(card: WholeCard): WholeCard {
  const clues = card.clues.map((clue) => clue.trim());
  while (clues.length && !clues.at(-1)) clues.pop();
  const accept = card.accept.map((name) => name.trim()).filter(Boolean);
  return { ...card, answer: card.answer.trim(), accept, category: card.category.trim(), clues };
}
