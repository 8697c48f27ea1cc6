import english from "../../../i18n/en/games/breadcrumbs/tv";
import { strings } from "../../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/games/breadcrumbs/tv.ts", { eager: true }));
