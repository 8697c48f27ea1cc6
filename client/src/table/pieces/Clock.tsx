import "./clock.css";
import { useSecondsUntil } from "../../api/time";
import { duration } from "../../i18n/format";
import { Icon } from "../../ui/Icon";
import { t } from "./strings";

const URGENT = 10;
/** Past two minutes, a bare count of seconds means nothing. */
const LONGEST_DIAL = 120;
const HOUR = 3600;

/** Counts down to `deadline`, a server time. `seconds` is what a full ring stands for. */
export function Clock({ deadline, seconds }: { deadline: number | null | undefined; seconds: number }) {
  const left = useSecondsUntil(deadline);
  if (left === null) return null;
  if (left > LONGEST_DIAL) {
    return (
      <span class="tag" role="timer" aria-label={t.timeLeft} translate={false}>
        <Icon name="clock" />
        {left < HOUR ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : duration(left)}
      </span>
    );
  }
  return (
    <span class={left <= URGENT ? "clock urgent" : "clock"} role="timer" aria-label={t.timeLeft} translate={false}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="17.5" />
        <circle
          key={deadline}
          cx="20"
          cy="20"
          r="17.5"
          pathLength="1"
          stroke-dashoffset={1 - left / Math.max(seconds, left, 1)}
        />
      </svg>
      <b class={left > 99 ? "long" : undefined}>{left}</b>
    </span>
  );
}
