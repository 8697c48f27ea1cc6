import english from "../../i18n/en/table/pieces";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/table/pieces.ts", { eager: true }));
