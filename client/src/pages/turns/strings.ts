import english from "../../i18n/en/account/turns";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/account/turns.ts", { eager: true }));
