import english from "../../i18n/en/table/summary";
import { countryName, duration } from "../../i18n/format";
import { languageName } from "../../i18n/language";
import { strings } from "../../i18n/strings";
import type { Seat } from "../contract/game";

/** Apart from the words for setting a table, which a guest never downloads. */
export const t = strings(english, import.meta.glob("/src/i18n/*/table/summary.ts", { eager: true }));

const MOST_CATEGORIES = 3;

export const builtinName = (id: string | null) => t.decks[id?.split("-")[1] ?? "general"] ?? id;

/** The chosen categories that the deck has no card for now. */
export const vanished = ({ lobby, options }: Seat["table"]) =>
  options.categories.filter((name) => lobby && !lobby.deck.unlisted && !(name in lobby.deck.categories));

/** A table's options in a few words each, so that guests know what they are in for. */
export function summary({ game, table }: Seat): string[] {
  const { lang, lobby, options, locked } = table;
  const builtin = lobby?.deck.builtin;
  const categories = options.categories.filter((name) => !vanished(table).includes(name));
  return [
    lobby?.deck.name ?? languageName(lang),
    builtin && builtin !== lang && builtinName(builtin),
    builtin && options.region !== "" && countryName(options.region),
    builtin && options.level !== "any" && t.levels[options.level],
    ...(categories.length > MOST_CATEGORIES ? [t.someCategories(categories.length)] : categories),
    ...game.facts(options),
    options.pace ? t.perTurn(duration(options.pace)) : options.clock ? t.clock(options.clock) : t.noClock,
    options.strict_spelling && t.strict,
    !options.chat && t.noChat,
    options.public && t.public,
    locked && t.locked,
  ].filter((fact) => typeof fact === "string");
}
