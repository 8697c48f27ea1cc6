import { act } from "preact/test-utils";
import { beforeEach, expect, test, vi } from "vitest";
import { setServerTime } from "../../src/api/time";
import { Clock } from "../../src/table/pieces/Clock";
import { show } from "./page";

const SERVER = 1_000_000;

const face = () => document.querySelector("[role=timer]")?.textContent;
const start = (seconds: number) => show(<Clock deadline={SERVER + seconds * 1000} seconds={60} />);

beforeEach(() => {
  vi.useFakeTimers();
  setServerTime(SERVER);
});

test("it counts by the server's time, and stops at zero", async () => {
  await start(2);
  const faces = [face()];
  for (let second = 0; second < 4; second++) {
    await act(() => void vi.advanceTimersByTime(1020));
    faces.push(face());
  }
  expect(faces).toEqual(["2", "1", "0", "0", "0"]);
});

test.each([
  [120, "120"],
  [600, "10:00"],
  [3599, "59:59"],
  [8 * 3600, "8 hr"],
  [3 * 86_400, "3 days"],
])("%i seconds show as %s", async (seconds, shown) => {
  await start(seconds);
  expect(face()).toBe(shown);
});
