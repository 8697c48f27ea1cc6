import { expect, test, vi } from "vitest";
import { GAMES } from "../../src/games";
import { regionFor } from "../../src/i18n/language";
import * as plans from "../../src/table/setup/plan";

const plain: plans.Plan = { game: "breadcrumbs", lang: "es", deck: null, options: GAMES.breadcrumbs.defaults };
const preset = plans.withPreset.bind(null, GAMES);
const indicios = (plan: plans.Plan) => plans.withGame(GAMES, plan, "indicios");

test("another game keeps what the host has changed, and takes its own clock where they have not", () => {
  const own = { clock: 120, strict_spelling: true, chat: false, level: "easy", region: "MX" } as const;
  expect(indicios(plans.withOptions(plain, own)).options).toMatchObject({ ...own, goal: 400 });
  expect(indicios(plans.withOptions(plain, { chat: false })).options).toMatchObject({ clock: 60, chat: false });
  expect(indicios(preset(plain, "kids"))).toMatchObject({ deck: "es-kids", options: { goal: 50 } });
});

test("a preset brings its deck and takes it away, but leaves one that the host chose", () => {
  expect(preset(plain, "family").deck).toBe("es-family");
  expect(preset(preset(plain, "family"), "book").deck).toBe(null);
  expect(preset(plans.withDeck(plain, "es-a2"), "classroom").deck).toBe("es-a2");
  expect(preset(plans.withDeck(plain, "mine"), "family").deck).toBe("mine");
});

test("a deck with one level is never asked for another", () => {
  expect(preset(plans.withOptions(plain, { level: "hard" }), "kids").options.level).toBe("any");
});

test("the deck and the country follow the cards' language", () => {
  vi.spyOn(navigator, "languages", "get").mockReturnValue(["es-419", "es", "es-ES", "en-GB"]);
  expect(regionFor("es")).toBe("");
  expect(plans.withLanguage(preset(plain, "kids"), "en")).toMatchObject({ deck: "en-kids", options: { region: "GB" } });
});

test("a public table gets a clock and cards that anyone knows", () => {
  const own = plans.withOptions(plans.withDeck(plain, "mine"), { clock: 0, region: "MX" });
  const open = plans.madePublic(GAMES, own);
  expect(open).toMatchObject({ deck: null, options: { public: true, clock: 45, region: "" } });
  expect(plans.settled(GAMES, plans.withDeck(open, "es-kids")).options.public).toBe(true);
  expect(plans.settled(GAMES, plans.withDeck(open, "mine")).options.public).toBe(false);
});
