import english from "../../i18n/en/decks/editor";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/decks/editor.ts", { eager: true }));
