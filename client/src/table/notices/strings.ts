import english from "../../i18n/en/table/notices";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/table/notices.ts", { eager: true }));
