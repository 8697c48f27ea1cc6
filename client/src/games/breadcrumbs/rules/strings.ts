import english from "../../../i18n/en/games/breadcrumbs/rules";
import { strings } from "../../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/games/breadcrumbs/rules.ts", { eager: true }));
