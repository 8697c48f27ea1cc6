import { duration } from "../../i18n/format";
import { languageName } from "../../i18n/language";
import type { Seat } from "../contract/game";
import { t } from "./strings";

const MOST_CATEGORIES = 3;

/** A table's options in a few words each, so that guests know what they are in for. */
export function summary({ game, table: { lang, lobby, options, locked } }: Seat): string[] {
  const { categories } = options;
  return [
    lobby?.deck.name ?? languageName(lang),
    ...(categories.length > MOST_CATEGORIES ? [t.someCategories(categories.length)] : categories),
    ...game.facts(options),
    options.pace ? t.perTurn(duration(options.pace)) : options.clock ? t.clock(options.clock) : t.noClock,
    options.strict_spelling && t.strict,
    !options.chat && t.noChat,
    options.public && t.public,
    locked && t.locked,
  ].filter((fact) => typeof fact === "string");
}
