import { common } from "../../../ui/common";
import { t } from "./strings";

const [LANE, SPACE, LEFT, FOOT] = [43, 16.4, 6.5, 203];
const LANES = [
  ["yellow", 1],
  ["yellow", 10],
  ["blue", 10],
  ["blue", 1],
] as const;

/** The four lanes, with the tokens to cut out below. As on screen, yellow's are round and blue's square. */
export function BoardSheet() {
  return (
    <div class="print-board">
      <header>
        <h2>Indicios</h2>
        <p>{t.boardHow}</p>
      </header>
      <svg viewBox="0 0 187 235" role="img" aria-label={t.board}>
        <rect class="print-felt" x="1" y="1" width="185" height={FOOT + 3} rx="5" />
        {LANES.map(([team, worth], lane) => (
          <g key={lane} class={`print-${team}`} transform={`translate(${LEFT + lane * LANE + (lane > 1 ? 2 : 0)})`}>
            <text class="print-lane" x={LANE / 2} y={FOOT - 1}>
              {common[team]} · {worth > 1 ? t.tens : t.units}
            </text>
            {Array.from({ length: worth > 1 ? 11 : 10 }, (_, n) => {
              const tall = n === 10 ? 9 : 0;
              return (
                <g key={n} transform={`translate(1 ${FOOT - 7 - (n + 1) * SPACE - tall})`}>
                  <rect class={worth > 1 ? "deep" : undefined} width={LANE - 2} height={SPACE - 1.4 + tall} rx="3" />
                  <text x={LANE / 2 - 1} y="10.2">
                    {n * worth}
                  </text>
                </g>
              );
            })}
          </g>
        ))}
        <path class="print-cut" d="M0 211H187" />
        <text class="print-caption" x="93.5" y="216.5">
          {t.tokens}
        </text>
        <Tokens team="yellow" x={2} />
        <Tokens team="blue" x={97} />
      </svg>
    </div>
  );
}

function Tokens({ team, x }: { team: "yellow" | "blue"; x: number }) {
  const tokens = [
    { label: "1", size: 14, at: 8 },
    { label: "10", size: 14, at: 25 },
    ...[42, 55, 68, 81].map((at) => ({ label: "100", size: 10, at })),
  ];
  return (
    <g class={`print-${team} print-tokens`} transform={`translate(${x} 227)`}>
      {tokens.map(({ label, size, at }) => (
        <g key={at} transform={`translate(${at})`}>
          <rect x={-size / 2} y={-size / 2} width={size} height={size} rx={team === "blue" ? 1.5 : size} />
          <text y={size / 8} style={{ fontSize: `${size * 0.38}px` }}>
            {label}
          </text>
        </g>
      ))}
    </g>
  );
}
