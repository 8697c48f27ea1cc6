import { useState } from "preact/hooks";
import english from "../../i18n/en/games/breadcrumbs/taster";
import { strings } from "../../i18n/strings";
import type { Taster } from "../../table/contract/taster";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Art } from "./Art";

const t = strings(english, import.meta.glob("/src/i18n/*/games/breadcrumbs/taster.ts", { eager: true }));

/** How many of the three get it from each clue. */
const FOLLOWERS = [0, 2, 3];

function Try() {
  const [clue, give] = useState(-1);
  return (
    <>
      <p class="row">
        <span class="grow" role="status">
          {clue < 0 ? t.task : <b class="display">{t.outcomes[clue]}</b>}
        </span>
        {["p1", "p2", "p3"].map((id, at) => {
          const right = at < (FOLLOWERS[clue] ?? 0);
          return (
            <span key={`${id}${clue}`} class={right ? "home-friend right" : "home-friend"}>
              <Avatar player={{ id, name: "" }} />
              {clue >= 0 && <Icon name={right ? "check" : "close"} />}
            </span>
          );
        })}
      </p>
      <div class="row even">
        {t.clues.map((text, at) => (
          <Button key={text} small aria-pressed={at === clue} onClick={() => give(at)}>
            {text}
          </Button>
        ))}
      </div>
    </>
  );
}

export default { words: t, Art, Try } satisfies Taster;
