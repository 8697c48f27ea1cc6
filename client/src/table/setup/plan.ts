/** What a host has chosen, and how one choice bears on the others. */
import { regionFor } from "../../i18n/language";
import { LANGUAGES } from "../../i18n/languages";
import type { GameName, Table } from "../../protocol";
import { type Game, type Games, PRESETS, type Preset } from "../contract/game";

export type Options = Table["options"];

/** A null `deck` is the language's general one. */
export type Plan = { game: GameName; lang: string; deck: string | null; options: Options };

/** The ids of a language's built-in decks, besides the general one. */
export const builtinsOf = (lang: string) => LANGUAGES[lang]?.decks?.map((kind) => `${lang}-${kind}`) ?? [];

export const isBuiltin = ({ deck, lang }: Plan) => deck === null || builtinsOf(lang).includes(deck);

/** `kids` for `es-kids`. */
export const kindOf = (builtin: string | null) => builtin?.split("-")[1] ?? "general";

/** The decks for children and for learners are each written to one level. */
export const hasLevels = (plan: Plan) => isBuiltin(plan) && ["general", "family"].includes(kindOf(plan.deck));

const builtinOfKind = (lang: string, kind: string) => builtinsOf(lang).find((id) => kindOf(id) === kind) ?? null;

export function presetOf(games: Games, { game, options }: Plan): Preset | undefined {
  const text = (some: Options) => JSON.stringify(Object.entries(some).sort());
  return PRESETS.find((preset) => text(presetOptions(games[game], preset, options)) === text(options));
}

/** That preset is more than options: the table becomes a class, which its host leads without playing. */
export const makesAClass = (games: Games, plan: Plan) => presetOf(games, plan) === "classroom" && !plan.options.public;

/** A preset says how to play. Who may join, at what pace and with which cards stays as it was. */
function presetOptions({ defaults, presets }: Game, preset: Preset, was: Options): Options {
  const { pace, categories, level, region } = was;
  return { ...defaults, ...presets[preset], public: was.public, pace, categories, level, region } as Options;
}

/** A preset brings the built-in deck of its own name, and takes it away again. It never replaces the host's own. */
export function withPreset(games: Games, plan: Plan, preset: Preset): Plan {
  const next = { ...plan, options: presetOptions(games[plan.game], preset, plan.options) };
  const brought = builtinOfKind(plan.lang, preset);
  const replaces = isBuiltin(plan) && (brought || kindOf(plan.deck) === presetOf(games, plan));
  return replaces ? withDeck(next, brought) : next;
}

/** Keeps the preset, or else whatever the host has changed that both games have. */
export function withGame(games: Games, plan: Plan, game: GameName): Plan {
  const preset = presetOf(games, plan);
  const options = presetOptions(games[game], preset ?? "book", plan.options);
  if (preset) return { ...plan, game, options };
  const { clock, strict_spelling, chat } = plan.options;
  const ownClock = clock !== games[plan.game].defaults.clock;
  return { ...plan, game, options: { ...options, strict_spelling, chat, ...(ownClock && { clock }) } };
}

export function withDeck(plan: Plan, deck: string | null, lang = plan.lang): Plan {
  if (deck === plan.deck && lang === plan.lang) return plan;
  const next = { ...plan, deck, lang };
  const { level, region } = plan.options;
  const ownRegion = plan.options.public ? "" : regionFor(lang);
  return withOptions(next, {
    categories: [],
    level: hasLevels(next) ? level : "any",
    region: lang === plan.lang ? region : ownRegion,
  });
}

export const withLanguage = (plan: Plan, lang: string) =>
  withDeck(plan, isBuiltin(plan) ? builtinOfKind(lang, kindOf(plan.deck)) : plan.deck, lang);

export const withOptions = (plan: Plan, changes: Partial<Options>): Plan => ({
  ...plan,
  options: { ...plan.options, ...changes } as Options,
});

/** Strangers need a clock and a built-in deck, and may be from anywhere. */
export function madePublic(games: Games, plan: Plan): Plan {
  const clock = plan.options.clock || games[plan.game].defaults.clock;
  return withOptions(isBuiltin(plan) ? plan : withDeck(plan, null), { public: true, clock, region: "" });
}

/** The latest choice wins over an earlier one that the server would not take with it. */
export function settled(games: Games, plan: Plan): Plan {
  const next = isBuiltin(plan) && plan.options.clock ? plan : withOptions(plan, { public: false });
  return { ...next, options: games[next.game].settle?.(next.options) ?? next.options };
}
