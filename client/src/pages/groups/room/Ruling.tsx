import { useState } from "preact/hooks";
import { useTask } from "../../../api/hooks";
import { look } from "../../../api/screens";
import type { Update } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { Vote } from "../../../table/play/Vote";
import { seatOf } from "../../../table/seat";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Empty";
import { explain } from "../../../ui/refusals";
import { Sheet } from "../../../ui/Sheet";
import { t } from "./strings";

type Props = { seat: Seat; code: string; number: number; onClose: () => void };

/** The console may be on a projector, so a table's word is fetched only when the host asks for it. */
export function Ruling({ seat, code, number, onClose }: Props) {
  const [update, setUpdate] = useState<Update>();
  const { run, busy, error } = useTask();
  const { vote, reveal } = update?.table ?? {};
  const rule = (verdict: "uphold" | "reject") =>
    seat.send({ type: "rule", table: code, number, verdict }).then(onClose);
  return (
    <Sheet title={t.ruleTitle} onClose={onClose}>
      {error && <Notice tone="bad">{explain(error)}</Notice>}
      {!update ? (
        <>
          <Notice icon="eye">{t.ruleWarning}</Notice>
          <Button kind="main" disabled={busy} onClick={() => run(() => look(code).then(setUpdate))}>
            {t.show}
          </Button>
        </>
      ) : vote?.number !== number ? (
        <p>{t.settled}</p>
      ) : (
        <>
          {reveal && (
            <p class="center">
              {t.theWord}{" "}
              <b class="display" translate={false}>
                {reveal.answer}
              </b>
            </p>
          )}
          <Vote seat={seatOf(seat.games, update, [], async () => {})} vote={vote} />
          <div class="row even">
            <Button kind="danger" onClick={() => rule("reject")}>
              {t.reject}
            </Button>
            <Button kind="good" onClick={() => rule("uphold")}>
              {t.uphold}
            </Button>
          </div>
        </>
      )}
    </Sheet>
  );
}
