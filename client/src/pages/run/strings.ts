import english from "../../i18n/en/pages/run";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/pages/run.ts", { eager: true }));
