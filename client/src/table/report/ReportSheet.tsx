import { useState } from "preact/hooks";
import { api } from "../../api/api";
import { useTask } from "../../api/hooks";
import { getToken } from "../../browser/identity";
import english from "../../i18n/en/table/report";
import { strings } from "../../i18n/strings";
import type { NewReport } from "../../protocol";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Notice } from "../../ui/Empty";
import { Field } from "../../ui/Field";
import { explain } from "../../ui/refusals";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/toast";
import type { Seat } from "../contract/game";
import { titles } from "./strings";

const t = strings(english, import.meta.glob("/src/i18n/*/table/report.ts", { eager: true }));

const REASONS = {
  player: ["offensive", "cheating", "spoiling", "other"],
  card: ["mistaken", "offensive", "other"],
} as const;

export function ReportSheet({ seat, player, onClose }: { seat: Seat; player?: string; onClose: () => void }) {
  const { code, reveal } = seat.table;
  const kind = player ? "player" : "card";
  // The game goes on behind the dialog, and the report is about the card that was showing.
  const [answer] = useState(reveal?.answer);
  const [reason, setReason] = useState<NewReport["reason"]>(REASONS[kind][0]);
  const [note, setNote] = useState("");
  const { run, busy, error } = useTask();
  function submit(event: Event) {
    event.preventDefault();
    run(async () => {
      const body: NewReport = { kind, reason, note, player, answer };
      await api(`tables/${code}/reports`, { body, token: getToken(code) });
      onClose();
      toast(t.sent);
    });
  }
  const dock = (
    <Button kind="main" type="submit" form="report" disabled={busy}>
      {t.send}
    </Button>
  );
  return (
    <Sheet title={titles[kind]} onClose={onClose} dock={dock}>
      <form id="report" class="stack" onSubmit={submit}>
        <p>{player ? t.player(seat.name(player)) : t.card(answer)}</p>
        <Choice
          look="chips"
          label={t.reason}
          value={reason}
          onValue={setReason}
          options={REASONS[kind].map((name) => [name, t.reasons[name]])}
        />
        <Field label={t.note} value={note} onValue={setNote} maxLength={500} />
        {error && <Notice tone="bad">{explain(error)}</Notice>}
      </form>
    </Sheet>
  );
}
