import english from "../../../i18n/en/groups/club";
import { strings } from "../../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/groups/club.ts", { eager: true }));
