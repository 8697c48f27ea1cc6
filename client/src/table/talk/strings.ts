import english from "../../i18n/en/table/talk";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/table/talk.ts", { eager: true }));
