import { useState } from "preact/hooks";
import { day } from "../../i18n/dates";
import type { Form } from "../../protocol";
import { Choice } from "../../ui/Choice";
import { t } from "./strings";

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 292, 10, 96];
const STEPS = { rating: 50, mean_clue: 1 };

type Measure = keyof typeof STEPS;

/** The latest games, one dot each. It takes two to draw a line. */
export function FormChart({ form }: { form: Form[] }) {
  const pointsOf = (measure: Measure) =>
    form.flatMap((game) => (game[measure] === null ? [] : [{ at: game.ended_at, value: game[measure] }]));
  const measures = (Object.keys(STEPS) as Measure[]).filter((measure) => pointsOf(measure).length > 1);
  const [chosen, choose] = useState<Measure>();
  const measure = chosen ?? measures[0];
  if (!measure) return null;

  const points = pointsOf(measure);
  const values = points.map(({ value }) => value);
  const step = STEPS[measure];
  const low = Math.floor(Math.min(...values) / step) * step;
  const high = low + 2 * step * Math.max(1, Math.ceil((Math.max(...values) - low) / (2 * step)));
  const x = (at: number) => LEFT + ((RIGHT - LEFT) * at) / (points.length - 1);
  const y = (value: number) => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
  const line = values.map((value, at) => `${x(at)},${y(value)}`).join(" ");
  const caption = `${t.charts[measure]} · ${t.lastGames(points.length)}`;
  return (
    <figure class="me-chart stack tight">
      <figcaption class="eyebrow">{caption}</figcaption>
      <svg viewBox="0 0 300 118" role="img" aria-label={`${caption}: ${values.join(", ")}`}>
        <polygon points={`${LEFT},${BOTTOM} ${line} ${RIGHT},${BOTTOM}`} />
        {[low, (low + high) / 2, high].map((value) => (
          <g key={value}>
            <path d={`M${LEFT} ${y(value)}H${RIGHT}`} />
            <text x={LEFT - 8} y={y(value) + 4} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        <polyline points={line} />
        {values.map((value, at) => (
          <circle key={at} cx={x(at)} cy={y(value)} r={at === values.length - 1 ? 5 : 3} />
        ))}
        <text x={LEFT} y="114">
          {day(points[0]?.at ?? 0)}
        </text>
        <text x={RIGHT} y="114" text-anchor="end">
          {day(points.at(-1)?.at ?? 0)}
        </text>
      </svg>
      {measures.length > 1 && (
        <Choice
          bare
          label={t.chart}
          value={measure}
          onValue={choose}
          options={measures.map((name) => [name, t.charts[name]])}
        />
      )}
    </figure>
  );
}
