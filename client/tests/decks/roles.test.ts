import { expect, test } from "vitest";
import { withRole } from "../../src/pages/decks/importing/roles";

test("a new answer column trades places with the old one", () => {
  expect(withRole(["answer", "clue", "ignore"], 2, "answer")).toEqual(["ignore", "clue", "answer"]);
});

test("one choice turns an answer with clues into a category with answers, and back", () => {
  expect(withRole(["answer", "clue", "clue"], 0, "category")).toEqual(["category", "answer", "answer"]);
  expect(withRole(["category", "answer", "answer"], 0, "answer")).toEqual(["answer", "clue", "clue"]);
});

test("any other choice changes one column", () => {
  expect(withRole(["answer", "clue", "clue"], 2, "category")).toEqual(["answer", "clue", "category"]);
  expect(withRole(["category", "answer", "answer"], 2, "clue")).toEqual(["category", "answer", "clue"]);
});
