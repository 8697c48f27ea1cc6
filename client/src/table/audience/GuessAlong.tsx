import { useEffect, useState } from "preact/hooks";
import { useTask } from "../../api/hooks";
import type { Table } from "../../protocol";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { explain } from "../../ui/refusals";
import { Verdict } from "../pieces/Flip";
import { inRound } from "../pieces/phases";
import { holdEnterWhileComposing, LONGEST_GUESS } from "../play/Composer";
import { t } from "./strings";
import { useAudience } from "./useAudience";

/** For someone who only watches: one guess at each card, for a score of their own. */
export function GuessAlong({ table }: { table: Table }) {
  const { audience, after, guess } = useAudience(table);
  const [text, setText] = useState("");
  const { run, busy, error, clear } = useTask();
  useEffect(() => {
    setText("");
    clear();
  }, [table.deal]);

  const open = inRound(table);
  const ready = text.trim() !== "" && table.clues.length > 0 && !busy;
  function submit(event: Event) {
    event.preventDefault();
    if (ready) run(() => guess(text));
  }
  const { guess: mine, points = null, score = 0, place = 1, size = 0 } = audience ?? {};
  const standing = score > 0 && t.standing(score, place, size);
  if (!open && !mine && !standing) return null;
  return (
    <aside class="dock" aria-label={t.audience}>
      {open && !mine && (
        <form class="row" onSubmit={submit}>
          <div class="grow">
            <Field
              bare
              label={t.yourGuess}
              placeholder={t.yourGuess}
              value={text}
              onValue={setText}
              error={error && explain(error)}
              maxLength={LONGEST_GUESS}
              enterkeyhint="send"
              onKeyDown={holdEnterWhileComposing}
            />
          </div>
          <Button type="submit" kind="main" disabled={!ready}>
            {t.guess}
          </Button>
        </form>
      )}
      <div
        key={table.phase === "reveal"}
        class={table.phase === "reveal" ? "center staged" : "center"}
        style={{ "--turn": after }}
        role="status"
      >
        {mine && points === null && (
          <p class="row center">
            <Icon name="lock" /> {t.lockedIn} <b lang={table.lang}>{mine}</b>
          </p>
        )}
        {mine && points !== null && (
          <p class="row center">
            <Verdict right={points > 0} /> <b>{points ? t.right(points) : t.wrong(mine)}</b>
          </p>
        )}
        <p class="hint">{standing || (open && t.harmless)}</p>
      </div>
    </aside>
  );
}
