import english from "../../i18n/en/pages/new";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/pages/new.ts", { eager: true }));
