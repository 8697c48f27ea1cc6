import { expect, test, vi } from "vitest";
import { cardLanguage, language, nextLanguage } from "../../src/i18n/language";
import { type Some, strings } from "../../src/i18n/strings";
import { common } from "../../src/ui/common";

vi.mock("../../src/i18n/languages", () => ({
  FALLBACK: "en",
  LANGUAGES: {
    es: { name: "Español", cards: true },
    en: { name: "English", cards: true },
    fr: { name: "Français", cards: false },
  },
}));

const english = {
  title: "Decks",
  save: "Save",
  cards: (n: number) => `${n} cards`,
  level: { easy: "Easy", hard: "Hard" },
  steps: ["Deal", "Guess"],
};
const french: Some<typeof english> = { title: "Paquets", level: { easy: "Facile" }, steps: ["Jouer"] };
const t = strings(english, { "/src/i18n/fr/decks.ts": { default: french } });

test("English fills a language's gaps, key by key", () => {
  language.set("fr");
  expect([t.title, t.save, t.cards(2)]).toEqual(["Paquets", "Save", "2 cards"]);
  expect(t.level).toEqual({ easy: "Facile", hard: "Hard" });
  expect(t.steps).toEqual(["Jouer"]);
});

test("an area that a language has no file for reads in English", () => {
  language.set("es");
  expect([common.back, t.title]).toEqual(["Atrás", "Decks"]);
});

test("a language with no deck plays with English cards", () => {
  language.set("fr");
  expect(cardLanguage()).toBe("en");
  language.set("es");
  expect(cardLanguage()).toBe("es");
});

test("the language button reaches every language", () => {
  language.set("es");
  const offered = [1, 2, 3].map(() => {
    language.set(nextLanguage());
    return language.get();
  });
  expect(offered).toEqual(["en", "fr", "es"]);
});
