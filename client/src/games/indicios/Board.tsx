import "./board.css";
import type { Scores, Team } from "../../table/pieces/sides";
import { common } from "../../ui/common";
import { t } from "./strings";

const [CELL, LANE, EDGE, LAST] = [27, 24, 7, 52];
const SPACES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const END = EDGE + SPACES.length * CELL;

/** Four lanes: units and tens for each team, and a small token on 100 for every full hundred. */
export function Board({ scores }: { scores: Scores }) {
  const [yellow, blue] = [scores.yellow ?? 0, scores.blue ?? 0];
  const text = [t.onBoard(common.yellow, yellow), t.onBoard(common.blue, blue)].join(" ");
  return (
    <svg class="board" viewBox={`0 0 ${END + LAST + EDGE} ${4 * LANE + 2 * EDGE + 2}`} role="img" aria-label={text}>
      <rect class="board-felt" width="100%" height="100%" rx="12" />
      <Lanes team="yellow" score={yellow} units={EDGE} tens={EDGE + LANE} />
      <Lanes team="blue" score={blue} units={EDGE + 3 * LANE + 4} tens={EDGE + 2 * LANE + 4} />
    </svg>
  );
}

function Lanes({ team, score, units, tens }: { team: Team; score: number; units: number; tens: number }) {
  const hundreds = Math.floor(score / 100);
  const lanes = [
    { y: units, worth: 1, at: score % 10 },
    { y: tens, worth: 10, at: Math.floor(score / 10) % 10 },
  ];
  return (
    <g class={`lanes ${team}`}>
      {lanes.map(({ y, worth }) => (
        <g key={worth} transform={`translate(${EDGE} ${y})`}>
          {SPACES.map((space) => (
            <g key={space} transform={`translate(${space * CELL})`}>
              <rect class={worth > 1 ? "space tens" : "space"} width={CELL - 2} height={LANE - 2} rx="4" />
              <text x="12.5" y="15">
                {space * worth}
              </text>
            </g>
          ))}
        </g>
      ))}
      {/* A marker is taller than its lane, so it is drawn over both. */}
      {lanes.map(({ y, worth, at }) => (
        <g key={`marker ${worth}`} transform={`translate(${EDGE} ${y})`}>
          <g class="marker" style={{ transform: `translateX(${at * CELL}px)` }}>
            <g key={at}>
              <rect x="0" y="0" width="25" height="25" rx={team === "blue" ? 6 : 13} />
              <rect x="0" y="-3" width="25" height="25" rx={team === "blue" ? 6 : 13} />
              <text x="12.5" y="14">
                {at * worth}
              </text>
            </g>
          </g>
        </g>
      ))}
      <g transform={`translate(${END} ${tens})`}>
        <rect class="space tens" width={LAST} height={LANE - 2} rx="4" />
        <text x={hundreds ? 13 : LAST / 2} y="15">
          100
        </text>
        {Array.from({ length: hundreds }, (_, n) => (
          <circle key={n} class="hundred" cx={31 + (n * 15) / Math.max(hundreds - 1, 2)} cy={n % 2 ? 14 : 8} r="5" />
        ))}
      </g>
      <text class="board-total" x={END + LAST / 2} y={units + 18}>
        {score}
      </text>
    </g>
  );
}
