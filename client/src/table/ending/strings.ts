import english from "../../i18n/en/table/ending";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/table/ending.ts", { eager: true }));
