import { expect, test } from "vitest";
import { movedTo, swapped } from "../../src/pages/groups/room/seating";
import type { Update } from "../../src/protocol";
import { placeOf } from "../../src/table/pieces/places";

const players = [{ id: "host", playing: false }, { id: "ana" }, { id: "ben" }];
const group = { kind: "class", round: 1 };
const own = { code: "TABLE", players: ["ana"] };

const place = (id: string, table: object) =>
  placeOf({ you: { id }, table: { players, host: "host", phase: "lobby", ...table } } as unknown as Update);

test("a phone goes to its table in a round, and otherwise waits on the group's page", () => {
  const split = { group, groups: [own] };
  expect(["ana", "ben", "host"].map((id) => place(id, split))).toEqual([own, "group", "group"]);
  expect(place("ana", { group })).toBe("group");
});

test("a game at the room is played there, while a host who only leads keeps the console", () => {
  expect(["ana", "host"].map((id) => place(id, { group, phase: "guess" }))).toEqual(["here", "group"]);
});

test("an ordinary table, and one of a group's, send nobody away", () => {
  expect([place("host", {}), place("ana", { group, parent: "ROOM" })]).toEqual(["here", "here"]);
});

test("a draw is changed by swapping two names, or moving one, which can close a table", () => {
  expect(swapped([["a"], ["b", "c"]], "a", "c")).toEqual([["c"], ["b", "a"]]);
  expect(movedTo([["a"], ["b", "c"]], "a", 1)).toEqual([["b", "c", "a"]]);
});
