import { expect, test } from "vitest";
import { cardsToSave, identified } from "../../src/pages/decks/work/cards";
import { rebased, settled } from "../../src/pages/decks/work/merge";
import { upgraded } from "../../src/pages/decks/work/older";
import {
  type Edit,
  versionOf,
  type Work,
  withDraft,
  withFields,
  withoutCards,
  workOf,
} from "../../src/pages/decks/work/work";
import type { Card, DeckDraft, Fault } from "../../src/protocol";

const CARDS = [{ answer: "Faro", clues: ["Luz", "Torre"] }, { answer: "Ola" }, { answer: "Mar" }];
const first = versionOf({ name: "Costa", lang: "es", version: 1, cards: CARDS });

function entry(work: Work, answer: string) {
  const found = work.entries.find(({ card }) => card.answer === answer);
  if (!found) throw new Error(`no card ${answer}`);
  return found;
}
const edit =
  (answer: string, fields: Partial<Card>): Edit =>
  (work) =>
    withFields(work, entry(work, answer), fields);
const remove =
  (answer: string): Edit =>
  (work) =>
    withoutCards(work, [entry(work, answer).id]);
const add =
  (id: string, answer: string): Edit =>
  (work) =>
    withFields(work, { id, card: { answer, accept: [], category: "", clues: [] } }, {});
const after = (edits: Edit[]) => edits.reduce((work, one) => one(work), workOf(first));
const shown = (work: Work) => work.entries.map(({ card }) => [card.answer, ...card.accept, ...card.clues].join(" "));

/** My unsaved edits, brought up to the version that they saved. */
function merged(mine: Edit[], theirs: Edit[]) {
  const saved = after(theirs);
  return rebased(after(mine), versionOf({ ...saved, version: 2, cards: cardsToSave(saved.entries, first.entries) }));
}

test("edits to different cards, fields and clues all stay, whatever moved", () => {
  const work = merged(
    [
      edit("Faro", { clues: ["Brillo", "Torre"], accept: ["Fanal"] }),
      edit("Mar", { clues: ["Sal"] }),
      add("a", "Sol"),
      add("b", "Pez"),
    ],
    [
      remove("Ola"),
      edit("Faro", { clues: ["Luz", "Alto"], accept: ["Farol"] }),
      edit("Mar", { answer: "Océano" }),
      add("c", "Sol"),
    ],
  );
  expect(shown(work)).toEqual(["Faro Farol Fanal Brillo Alto", "Océano Sal", "Sol", "Pez"]);
  expect(work.conflicts).toEqual([]);
});

test.each([
  ["two answers", edit("Ola", { answer: "Onda" }), edit("Ola", { answer: "Marea" }), "Onda", "Marea"],
  ["an edit and a deletion", edit("Ola", { answer: "Onda" }), remove("Ola"), "Onda", undefined],
  ["a deletion and an edit", remove("Ola"), edit("Ola", { answer: "Marea" }), undefined, "Marea"],
])("%s are a conflict, and either side can win", (_, mine, theirs, ifMine, ifTheirs) => {
  const work = merged([mine], [theirs]);
  const outcomes = work.conflicts.flatMap((conflict) =>
    (["mine", "theirs"] as const).map((side) =>
      shown(settled(work, conflict, side)).find((text) => !/^(Faro|Mar$)/.test(text)),
    ),
  );
  expect(outcomes).toEqual([ifMine, ifTheirs]);
});

test("moving clues conflicts with rewording one, and so do two new names", () => {
  const rename =
    (name: string): Edit =>
    (work) => ({ ...work, name });
  const work = merged(
    [edit("Faro", { clues: ["Torre", "Luz"] }), rename("A")],
    [edit("Faro", { clues: ["Luz", "Alto"] }), rename("B")],
  );
  expect(work.conflicts.map(({ theirs }) => theirs?.answer)).toEqual(["Faro", "B"]);
  expect(work.conflicts.reduce((left, conflict) => settled(left, conflict, "theirs"), work)).toMatchObject({
    name: "B",
    conflicts: [],
  });
});

test("only a renamed card stores an id, and twins are told apart", () => {
  const cards = cardsToSave(after([edit("Ola", { answer: "Onda" }), add("a", "Ola")]).entries, first.entries);
  expect(cards.map(({ id }) => id)).toEqual([undefined, first.entries[1]?.id, undefined, undefined]);
  expect(new Set(identified([...cards, ...cards]).map(({ id }) => id)).size).toBe(8);
});

test("the warning about a date stays on its sheet's card until that text is retyped", () => {
  const fault: Fault = { row: 2, sheet: "B", code: "unclear_cell", detail: "2024-05-05", message: "", blocking: true };
  const draft = {
    cards: [{ answer: "Sol" }, { answer: "2024-05-05" }],
    rows: [2, 2],
    sheets: ["A", "B"],
    faults: [fault],
  };
  const work = edit("2024-05-05", { category: "Fiestas" })(withDraft(workOf(first), draft as DeckDraft));
  expect(work.notes).toEqual([{ fault, entry: entry(work, "2024-05-05").id }]);
  expect(edit("2024-05-05", { answer: "5 de mayo" })(work).notes).toEqual([]);
});

test("work stored by version 1.0 opens whole", () => {
  const entries = after([edit("Ola", { clues: ["Agua"] })]).entries.map((one, id) => ({ ...one, id }));
  const old = { name: "Costa", lang: "es", version: 1, entries, notes: [], unlisted: 0 } as unknown as Work;
  expect(upgraded(old, first)).toMatchObject({ base: first, entries: first.entries.map(({ id }) => ({ id })) });
  const later = { ...first, version: 2 };
  const overtaken = rebased(upgraded(old, later), later);
  expect([shown(overtaken), overtaken.conflicts.length]).toEqual([["Faro Luz Torre", "Ola Agua", "Mar"], 1]);
});
