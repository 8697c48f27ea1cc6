import english from "../../../i18n/en/account/profile";
import { strings } from "../../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/account/profile.ts", { eager: true }));
