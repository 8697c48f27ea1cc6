import "./indicios.css";
import type { Scores, Team } from "../../table/pieces/sides";
import { common } from "../../ui/common";
import { t } from "./strings";

/** The pips of each face, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SIDES = ["", "rotateY(90deg)", "rotateY(-90deg)", "rotateX(90deg)", "rotateX(-90deg)", "rotateY(180deg)"];

export function Dice({ dice }: { dice: Scores }) {
  const [yellow, blue] = [dice.yellow ?? 1, dice.blue ?? 1];
  return (
    <div class="dice">
      <Die team="yellow" value={yellow} />
      <Die team="blue" value={blue} />
      <p class="grow">{t.readsFirst(yellow < blue ? common.yellow : common.blue)}</p>
    </div>
  );
}

function Die({ team, value }: { team: Team; value: number }) {
  return (
    <span class={`die tint-${team}`} role="img" aria-label={t.rolled(common[team], value)}>
      <span class="die-cube">
        {SIDES.map((side, at) => (
          <svg key={side} viewBox="0 0 40 40" aria-hidden="true" style={{ transform: `${side} translateZ(1.2em)` }}>
            {PIPS[(value - 1 + at) % 6]?.map((cell) => (
              <circle key={cell} cx={10 + (cell % 3) * 10} cy={10 + Math.floor(cell / 3) * 10} r="3.7" />
            ))}
          </svg>
        ))}
      </span>
    </span>
  );
}
