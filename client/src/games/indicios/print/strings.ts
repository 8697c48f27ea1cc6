import english from "../../../i18n/en/games/indicios/print";
import { strings } from "../../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/games/indicios/print.ts", { eager: true }));
