import { useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import type { Seat } from "../contract/game";
import { t } from "./strings";

const THUMB = "M3 10h4v11H3zM7 11l4-8c3 0 3 3 2 6h6a2 2 0 0 1 2 2.5L19 19a2.5 2.5 0 0 1-2 2H7";

/** What a player thought of the card. It stays in place once given, so that nothing moves under the thumb. */
export function Thumbs({ seat: { can, send } }: { seat: Seat }) {
  const [given, give] = useState<boolean>();
  if (given === undefined && !can("rate_card")) return null;
  async function rate(up: boolean) {
    give(up);
    if (!(await send({ type: "rate_card", up }))) give(undefined);
  }
  return (
    <div class="thumbs row center">
      <span class="hint">{given === undefined ? t.rate : t.rated}</span>
      {[true, false].map((up) => (
        <button
          key={up}
          type="button"
          class={up ? "icon-button" : "icon-button down"}
          aria-label={up ? t.thumbUp : t.thumbDown}
          aria-pressed={given === up}
          onClick={() => given === undefined && rate(up)}
        >
          <Icon path={THUMB} />
        </button>
      ))}
    </div>
  );
}
