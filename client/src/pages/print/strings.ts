import english from "../../i18n/en/decks/print";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/decks/print.ts", { eager: true }));
