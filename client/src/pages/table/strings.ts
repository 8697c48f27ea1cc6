import english from "../../i18n/en/pages/join";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/pages/join.ts", { eager: true }));
