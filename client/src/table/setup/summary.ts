import { gameOf } from "../../games";
import { duration, LANGUAGE_NAMES, type Lang } from "../../i18n/strings";
import type { Table } from "../../protocol";
import { t } from "./strings";

const MOST_CATEGORIES = 3;

/** A table's options in a few words each, so that guests know what they are in for. */
export function summary({ game, lang, lobby, options, locked }: Table): string[] {
  const { categories } = options;
  return [
    lobby?.deck.name ?? LANGUAGE_NAMES[lang as Lang],
    ...(categories.length > MOST_CATEGORIES ? [t.someCategories(categories.length)] : categories),
    ...gameOf(game).facts(options),
    options.pace ? t.perTurn(duration(options.pace)) : options.clock ? t.clock(options.clock) : t.noClock,
    options.strict_spelling && t.strict,
    !options.chat && t.noChat,
    options.public && t.public,
    locked && t.locked,
  ].filter((fact) => typeof fact === "string");
}
