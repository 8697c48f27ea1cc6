import english from "../../i18n/en/games/breadcrumbs/play";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/games/breadcrumbs/play.ts", { eager: true }));
