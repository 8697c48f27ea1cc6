import { act } from "preact/test-utils";
import { beforeEach, expect, test } from "vitest";
import type { Seat } from "../../src/table/contract/game";
import { Composer } from "../../src/table/play/Composer";
import { show } from "./page";

const box = () => document.querySelector("input") as HTMLInputElement;
const type = (value: string) => act(() => void Object.assign(box(), { value }).dispatchEvent(new Event("input")));
const submit = () => act(() => void box().form?.dispatchEvent(new Event("submit")));

function deal(card: string, { id = "p1", attempt = async () => {} } = {}) {
  const seat = { table: { code: "CCCCC", round: 1, deal: card }, you: { id }, can: () => true, attempt };
  return show(<Composer seat={seat as unknown as Seat} type="guess" label="Guess" action="Send" />);
}

beforeEach(() => localStorage.clear());

test("a draft outlives a reload, and belongs to one card and one seat", async () => {
  await deal("game1");
  await type("faro");
  await show(null);
  await deal("game1");
  expect(box().value).toBe("faro");
  await deal("game1", { id: "p2" });
  expect(box().value).toBe("");
  await deal("game2");
  expect(box().value).toBe("");
});

test("sending empties the box, but keeps what was typed in the meantime", async () => {
  let arrive = () => {};
  const attempt = () =>
    new Promise<void>((resolve) => {
      arrive = resolve;
    });
  const answered = async () => {
    arrive();
    await new Promise((settled) => setTimeout(settled));
  };
  await deal("game1", { attempt });
  await type("faro");
  await submit();
  await type("molino");
  await answered();
  expect(box().value).toBe("molino");
  await submit();
  await answered();
  expect(box().value).toBe("");
});
