import english from "../../../i18n/en/decks/editor";
import previewEnglish from "../../../i18n/en/decks/preview";
import { strings } from "../../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/decks/editor.ts", { eager: true }));

export const previewWords = strings(previewEnglish, import.meta.glob("/src/i18n/*/decks/preview.ts", { eager: true }));
