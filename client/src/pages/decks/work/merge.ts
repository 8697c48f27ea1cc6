/** Brings unsaved work up to a version that someone else saved, card by card and field by field. */
import { type Identified, same, sameCard, type WholeCard, whole } from "./cards";
import { type Conflict, type Entry, type Version, type Work, withFields, withoutCards } from "./work";

const CLASH = Symbol();

function mergedValue<T>(base: T, mine: T, theirs: T): T | typeof CLASH {
  if (same(mine, base)) return theirs;
  return same(theirs, base) || same(mine, theirs) ? mine : CLASH;
}

/** Clues are merged one by one only if none was added, removed or moved, since then a place still means one clue. */
function mergedClues(base: string[], mine: string[], theirs: string[]) {
  const whole = mergedValue(base, mine, theirs);
  const inPlace = (clues: string[]) =>
    clues.length === base.length && clues.every((clue, at) => clue === base[at] || !base.includes(clue));
  if (whole !== CLASH || !inPlace(mine) || !inPlace(theirs)) return whole;
  const clues = base.map((clue, at) => mergedValue(clue, mine[at], theirs[at]));
  return clues.includes(CLASH) ? CLASH : clues;
}

function mergedCard(base?: WholeCard, mine?: WholeCard, theirs?: WholeCard): WholeCard | undefined | typeof CLASH {
  if (sameCard(theirs, base) || sameCard(mine, theirs)) return mine;
  if (sameCard(mine, base)) return theirs;
  if (!base || !mine || !theirs) return CLASH;
  const [dropped, added] = [
    base.accept.filter((name) => !mine.accept.includes(name)),
    mine.accept.filter((name) => !base.accept.includes(name)),
  ];
  const fields = {
    answer: mergedValue(base.answer, mine.answer, theirs.answer),
    accept: [...new Set([...theirs.accept.filter((name) => !dropped.includes(name)), ...added])],
    category: mergedValue(base.category, mine.category, theirs.category),
    clues: mergedClues(base.clues, mine.clues, theirs.clues),
  };
  return Object.values(fields).includes(CLASH) ? CLASH : ({ ...theirs, ...fields } as WholeCard);
}

const byId = <T extends Identified>(entries: T[] = []) => new Map(entries.map((entry) => [entry.id, entry]));

/** A card in conflict stays in the list, as whichever version exists, until the person chooses. */
export function rebased(work: Work, latest: Version): Work {
  const [base, mine, theirs] = [byId(work.base?.entries), byId(work.entries), byId(latest.entries)];
  const conflicts = byConflict(work.conflicts);
  const text = ({ card }: Identified) => JSON.stringify([card.answer, card.accept, card.category, card.clues]);
  const addedByThem = new Set(latest.entries.filter(({ id }) => !base.has(id)).map(text));
  const entries: Entry[] = [];
  for (const id of new Set([...theirs.keys(), ...mine.keys()])) {
    const [own, other] = [mine.get(id), theirs.get(id)];
    if (own && !other && !base.has(id) && addedByThem.has(text(own))) continue;
    const merged = mergedCard(base.get(id)?.card, own?.card, other?.card);
    if (merged === CLASH) conflicts.set(id, { id, mine: own?.card, theirs: other?.card });
    const card = merged === CLASH ? (own ?? other)?.card : merged;
    if (card) entries.push(card === own?.card ? own : { ...own, id, card, faults: [] });
  }
  const name = mergedValue(work.base?.name, work.name, latest.name);
  if (name === CLASH)
    conflicts.set("", { id: "", mine: whole({ answer: work.name }), theirs: whole({ answer: latest.name }) });
  return {
    ...work,
    name: name === CLASH ? work.name : (name ?? work.name),
    lang: work.lang === work.base?.lang ? latest.lang : work.lang,
    entries,
    base: latest,
    conflicts: [...conflicts.values()],
  };
}

const byConflict = (conflicts: Conflict[]) => new Map(conflicts.map((conflict) => [conflict.id, conflict]));

export function settled(work: Work, conflict: Conflict, side: "mine" | "theirs"): Work {
  const { id, [side]: card } = conflict;
  const rest = { ...work, conflicts: work.conflicts.filter((other) => other.id !== id) };
  if (!card) return withoutCards(rest, [id]);
  // The list already holds this side, with any edit made to it since.
  if (side === "mine") return rest;
  return id ? withFields(rest, { id, card }, card) : { ...rest, name: card.answer };
}
