import { useState } from "preact/hooks";
import english from "../../i18n/en/games/indicios/taster";
import { strings } from "../../i18n/strings";
import type { Taster } from "../../table/contract/taster";
import { Button } from "../../ui/Button";
import { Art } from "./Art";

const t = strings(english, import.meta.glob("/src/i18n/*/games/indicios/taster.ts", { eager: true }));

const [RIGHT, POINTS] = [1, 10];

function Try() {
  const [shown, show] = useState(1);
  const [tried, setTried] = useState<number[]>([]);
  const solved = tried.includes(RIGHT);
  return (
    <>
      <p class="row">
        <span class="grow" role="status">
          {!solved && `${t.task} ${t.worth(POINTS - shown)}`}
          <b class="display">{solved ? t.solved(POINTS - shown, shown) : `${shown}. ${t.clues[shown - 1]}`}</b>
        </span>
        {!solved && (
          <Button small kind="quiet" disabled={shown === t.clues.length} onClick={() => show(shown + 1)}>
            {t.next}
          </Button>
        )}
      </p>
      <div class="row even">
        {t.answers.map((text, at) => (
          <Button key={text} small aria-pressed={solved && at === RIGHT} onClick={() => setTried([...tried, at])}>
            {tried.includes(at) && at !== RIGHT ? <s>{text}</s> : text}
          </Button>
        ))}
      </div>
    </>
  );
}

export default { words: t, Art, Try } satisfies Taster;
