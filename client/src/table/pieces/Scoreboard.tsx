import "./standings.css";
import { minus } from "../../i18n/format";
import { Avatar, type Someone } from "../../ui/Avatar";
import { ranked, type Scores } from "./sides";

type Props = { scores: Scores; players: readonly Someone[]; before?: Scores };

/** The running totals. Given the scores `before` the round, it shows the sums: 4 + 3 = 7. */
export function Scoreboard({ scores, players, before }: Props) {
  return (
    <ol class="scoreboard list card" translate={false}>
      {ranked(scores, players).map(({ side, score }) => {
        const was = before?.[side.id] ?? score;
        return (
          <li key={side.id}>
            <Avatar player={side} />
            <b class="grow clip">{side.name}</b>
            {was !== score && (
              <span class="hint">
                {minus(was)} {score > was ? "+" : "−"} {Math.abs(score - was)} =
              </span>
            )}
            <span class="display">{minus(score)}</span>
          </li>
        );
      })}
    </ol>
  );
}
