import english from "../../i18n/en/groups/tables";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/groups/tables.ts", { eager: true }));
