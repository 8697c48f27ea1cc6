import english from "../../i18n/en/pages/replay";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/pages/replay.ts", { eager: true }));
