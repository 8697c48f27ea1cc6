import type { ApiError } from "../../../api/api";
import english from "../../../i18n/en/decks/faults";
import { strings } from "../../../i18n/strings";
import type { DeckFailure, Fault } from "../../../protocol";
import { explain } from "../../../ui/refusals";
import { t } from "./strings";

const words = strings(english, import.meta.glob("/src/i18n/*/decks/faults.ts", { eager: true }));

export const describe = ({ code, detail }: Pick<Fault, "code" | "detail">) => words[code].split("{}").join(detail);

/** Where in its file something stood. */
export const placeOf = ({ sheet, row }: { sheet?: string; row?: number }) =>
  [sheet, row && t.row(row)].filter(Boolean).join(", ");

export const placed = (fault: Fault) => [placeOf(fault), describe(fault)].filter(Boolean).join(": ");

/** A refusal in words; for a bad deck, its first fault. */
export function why(error: ApiError): string {
  const fault = (error.body as DeckFailure | null)?.faults?.[0];
  return fault ? placed(fault) : explain(error);
}
