import type { IndiciosView } from "../../protocol";

/** Whether the team's latest answer, on the clue that is showing, was close. */
export function justClose({ answers = [], clues }: IndiciosView): boolean {
  const latest = answers.at(-1);
  return Boolean(latest?.close) && latest?.clue === clues.length;
}

/** Whether both teams have reached the goal with the same score, so that the game goes on. */
export const isLevel = ({ scores: { yellow = 0, blue }, options }: IndiciosView) =>
  yellow === blue && yellow >= options.goal;

export const guessingTeam = ({ reading }: Pick<IndiciosView, "reading">) => (reading === "yellow" ? "blue" : "yellow");
