import english from "../i18n/en/refusals";
import { strings } from "../i18n/strings";

const reasons = strings(english, import.meta.glob("/src/i18n/*/refusals.ts", { eager: true }));

/** Words a refusal code, or anything that `api` throws, in the player's language. */
export function explain(refusal: unknown): string {
  const code = typeof refusal === "string" ? refusal : (refusal as { code?: string } | null)?.code;
  return reasons[code as keyof typeof reasons] ?? reasons.unknown;
}
