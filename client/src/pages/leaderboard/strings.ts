import english from "../../i18n/en/account/leaderboard";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/account/leaderboard.ts", { eager: true }));
