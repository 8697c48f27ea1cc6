import english from "../../i18n/en/decks/faults";
import { strings } from "../../i18n/strings";
import type { Fault } from "../../protocol";

const words = strings(english, import.meta.glob("/src/i18n/*/decks/faults.ts", { eager: true }));

export const describe = ({ code, detail }: Pick<Fault, "code" | "detail">) => words[code].split("{}").join(detail);
