import english from "../i18n/en/common";
import { strings } from "../i18n/strings";

export const common = strings(english, import.meta.glob("/src/i18n/*/common.ts", { eager: true }));
