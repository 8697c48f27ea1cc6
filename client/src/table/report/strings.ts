import english from "../../i18n/en/table/report-button";
import { strings } from "../../i18n/strings";

export const titles = strings(english, import.meta.glob("/src/i18n/*/table/report-button.ts", { eager: true }));
