import english from "../i18n/en/tv";
import { strings } from "../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/tv.ts", { eager: true }));
