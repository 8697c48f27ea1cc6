import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/i18n/languages";

const files = import.meta.glob<object>("/src/i18n/*/**/*.ts", { eager: true, import: "default" });
const sources = import.meta.glob<string>("/src/**/*.{ts,tsx}", { eager: true, import: "default", query: "?raw" });

const paths = Object.keys(files);
const languageOf = (path: string) => path.split("/")[3];
const areaOf = (path: string) => path.split("/").slice(4).join("/");

function keysOf(words: unknown, path: string): string[] {
  if (words?.constructor !== Object) return [path];
  return Object.entries(words as object).flatMap(([key, inner]) => keysOf(inner, `${path} ${key}`));
}

const keysIn = (lang: string) =>
  paths.filter((path) => languageOf(path) === lang).flatMap((path) => keysOf(files[path], areaOf(path)));

test("Spanish has every key that English has", () => {
  const spanish = new Set(keysIn("es"));
  expect(spanish).toContain("common.ts back");
  expect(keysIn("en").filter((key) => !spanish.has(key))).toEqual([]);
});

test("every language's folder is in the list of languages", () => {
  expect(Object.keys(LANGUAGES)).toEqual(expect.arrayContaining([...new Set(paths.map(languageOf))]));
});

test("every file of words is loaded by some screen", () => {
  const code = Object.values(sources).join();
  expect(paths.filter((path) => !code.includes(`"/src/i18n/*/${areaOf(path)}"`))).toEqual([]);
});
