import type { BreadcrumbsReveal } from "../../protocol";

/** When each part of a reveal comes, in beats. The guesses turn over first, one a beat. */
export function turnsOf({ guesses: { length } }: BreadcrumbsReveal) {
  return { secret: length + 1, verdicts: length + 2, target: length + 3.5, outcome: length + 5 };
}
