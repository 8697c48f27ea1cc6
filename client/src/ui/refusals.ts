import english from "../i18n/en/refusals";
import { strings } from "../i18n/strings";
import type { Failure } from "../protocol";

const reasons = strings(english, import.meta.glob("/src/i18n/*/refusals.ts", { eager: true }));

/** Words a refusal code, or anything that `api` throws, in the player's language. */
export function explain(refusal: unknown): string {
  const thrown = refusal as { code?: string; body?: Partial<Failure> | null } | null;
  const code = typeof refusal === "string" ? refusal : thrown?.code;
  const reason = reasons[code as keyof typeof reasons] ?? reasons.unknown;
  return typeof reason === "string" ? reason : reason(thrown?.body?.error?.about);
}
