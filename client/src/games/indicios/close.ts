import type { IndiciosView } from "../../protocol";

/** Whether the team's latest answer, on the clue that is showing, was close. */
export function justClose({ answers = [], clues }: IndiciosView): boolean {
  const latest = answers.at(-1);
  return Boolean(latest?.close) && latest?.clue === clues.length;
}
