import "./indicios.css";
import { useEffect, useState } from "preact/hooks";
import type { IndiciosView } from "../../protocol";
import type { Team } from "../../table/pieces/sides";
import { common } from "../../ui/common";
import { Icon } from "../../ui/Icon";
import { t } from "./strings";

const TEAMS = ["yellow", "blue"] as const;
const STEP_MS = 170;

/** `delay` is how long the scores wait at a reveal before they walk, in milliseconds. */
type Props = { view: IndiciosView; delay?: number };

/** The scores, as two lanes that end at the goal. */
export function Race({ view, delay }: Props) {
  const text = TEAMS.map((team) => t.onBoard(common[team], view.scores[team] ?? 0)).join(" ");
  return (
    <span class="race" role="img" aria-label={text} translate={false}>
      <span class="grow">
        {TEAMS.map((team) => (
          <Lane key={team} team={team} view={view} delay={delay} />
        ))}
      </span>
      <span class="race-goal">
        <Icon name="flag" />
        {view.options.goal}
      </span>
    </span>
  );
}

function Lane({ team, view: { scores, reveal, options }, delay = 0 }: Props & { team: Team }) {
  const score = scores[team] ?? 0;
  const at = useWalk(score, score && score - (reveal?.points[team] ?? 0), delay);
  return (
    <span class={`race-lane tint-${team}`}>
      <b>{at}</b>
      <span>
        <i style={{ transform: `translateX(${(Math.min(at / options.goal, 1) - 1) * 100}%)` }} />
      </span>
    </span>
  );
}

/** Follows a score one point at a time. */
function useWalk(score: number, from: number, delay: number): number {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [{ at, moving }, step] = useState({ at: from, moving: false });
  useEffect(() => {
    if (at === score) return;
    const next = still ? score : at + Math.sign(score - at);
    const timer = setTimeout(() => step({ at: next, moving: next !== score }), moving ? STEP_MS : delay);
    return () => clearTimeout(timer);
  }, [at, moving, score, delay, still]);
  return still ? score : at;
}
