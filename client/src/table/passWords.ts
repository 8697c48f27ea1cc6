import english from "../i18n/en/table/pass";
import { strings } from "../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/table/pass.ts", { eager: true }));
