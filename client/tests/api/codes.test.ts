import { expect, test } from "vitest";
import { codeIn, codeOf } from "../../src/api/codes";

test.each([
  "cf3hk",
  " CF3 HK ",
  "https://example.org/t/CF3HK?fbclid=IwAR0_XXXXX-y",
  "Come and play Pistas! https://example.org/juegos/t/cf3hk. See you there",
  "https://example.com/l.php?u=https%3A%2F%2Fexample.org%2Ft%2FCF3HK%3Fs%3D1&h=AT0",
  "192.168.1.20:8000/tv/CF3HK#top",
  "El código es CF3HK, ¡corre!",
])("the code is found in %j", (pasted) => {
  expect(codeIn(pasted)).toBe("CF3HK");
});

test("what an app took for part of the link is left out", () => {
  expect(["cf3hk.", "CF3HK%20ven", "CF3HK&fbclid=x"].map((segment) => codeOf(segment))).toEqual(Array(3).fill("CF3HK"));
});
