import { useSecondsUntil } from "../api/time";

export const LAST_SECONDS = 10;

/** The edges of the screen throb through a round's last seconds. */
export function Tension({ deadline }: { deadline: number | null }) {
  const left = useSecondsUntil(deadline);
  return left !== null && left <= LAST_SECONDS ? <div class="tv-tension" /> : null;
}
