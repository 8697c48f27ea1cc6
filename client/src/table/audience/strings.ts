import english from "../../i18n/en/table/audience";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/table/audience.ts", { eager: true }));
