import english from "../../i18n/en/pages/home";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/pages/home.ts", { eager: true }));
