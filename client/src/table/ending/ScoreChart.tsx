import "./chart.css";
import { minus } from "../../i18n/format";
import { Avatar, pictureOf, type Someone, tint } from "../../ui/Avatar";
import { ranked, type Scores } from "../pieces/sides";
import { t } from "../pieces/strings";

const [LEFT, RIGHT, TOP, BOTTOM] = [28, 306, 12, 132];
const MOST_TICKS = 8;

type Props = {
  /** The scores before the first round, and after each. */
  history: readonly Scores[];
  players: readonly Someone[];
};

export function ScoreChart({ history, players }: Props) {
  const rounds = history.length - 1;
  if (rounds < 1) return null;
  const all = history.flatMap((scores) => Object.values(scores));
  const [low, high] = [Math.min(0, ...all), Math.max(1, ...all)];
  const x = (round: number) => LEFT + ((RIGHT - LEFT) * round) / rounds;
  const y = (score: number) => BOTTOM - ((BOTTOM - TOP) * (score - low)) / (high - low);
  const lines = ranked(history[rounds] ?? {}, players).map(({ side, score }) => ({
    side,
    score,
    totals: history.map((scores) => scores[side.id] ?? 0),
  }));
  const every = Math.ceil(rounds / MOST_TICKS);
  const text = lines.map(({ side, totals }) => `${side.name}: ${totals.slice(1).join(", ")}`).join(". ");
  return (
    <figure class="chart card stack tight">
      <figcaption class="eyebrow">{t.chart}</figcaption>
      <svg viewBox="0 0 320 156" role="img" aria-label={text}>
        {[...new Set([0, Math.round(high / 2), high])].map((score) => (
          <g key={score}>
            <path class="chart-rule" d={`M${LEFT} ${y(score)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y(score) + 4} text-anchor="end">
              {minus(score)}
            </text>
          </g>
        ))}
        {history.map(
          (_, round) =>
            round > 0 &&
            round % every === 0 && (
              <text key={round} x={x(round)} y="154" text-anchor="middle">
                {round}
              </text>
            ),
        )}
        {[...lines].reverse().map(({ side, score, totals }) => (
          <g key={side.id} class={`chart-line ${tint(side)}`}>
            <polyline pathLength="1" points={totals.map((total, round) => `${x(round)},${y(total)}`).join(" ")} />
            <circle cx={RIGHT} cy={y(score)} r="11" />
            {side.initials ? (
              <text x={RIGHT} y={y(score) + 4} text-anchor="middle">
                {side.initials}
              </text>
            ) : (
              <image href={pictureOf(side)} x={RIGHT - 10} y={y(score) - 10} width="20" height="20" />
            )}
          </g>
        ))}
      </svg>
      <div class="chart-key row wrap" aria-hidden="true">
        {lines.map(({ side }) => (
          <span key={side.id} class="row">
            <Avatar player={side} />
            <span class="clip">{side.name}</span>
          </span>
        ))}
      </div>
    </figure>
  );
}
