import english from "../../i18n/en/pages/host";
import { strings } from "../../i18n/strings";

export const t = strings(english, import.meta.glob("/src/i18n/*/pages/host.ts", { eager: true }));
