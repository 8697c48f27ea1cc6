import { duration } from "../i18n/format";
import type { Seat } from "../table/contract/game";
import { Scoreboard } from "../table/pieces/Scoreboard";
import { whyPaused } from "../table/play/captions";
import { t } from "../table/play/strings";
import { Icon } from "../ui/Icon";
import { Fit } from "./Fit";
import { Join } from "./Join";

/** The clues are put away, as they are on the phones, so that a pause is no extra time to think. */
export function Paused({ seat }: { seat: Seat }) {
  const { table, people } = seat;
  const left = table.pause?.time_left;
  return (
    <div class="tv-lobby">
      <Fit>
        <Join large code={table.code} locked={table.locked} />
      </Fit>
      <Fit most={1.4}>
        <div class="stack">
          <div class="tv-paused">
            <Icon name="pause" />
            <p class="grow">
              <b class="display">{whyPaused(seat)}</b>
              {left ? <span>{t.timeKept(duration(Math.ceil(left / 1000)))}</span> : null}
            </p>
          </div>
          <Scoreboard scores={table.scores} players={people} />
        </div>
      </Fit>
    </div>
  );
}
