import { useState } from "preact/hooks";
import { getToken } from "../../app/identity";
import { explain } from "../../i18n/refusals";
import { strings } from "../../i18n/strings";
import { api } from "../../net/api";
import { useTask } from "../../net/hooks";
import type { NewReport } from "../../protocol";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Notice } from "../../ui/Empty";
import { Field } from "../../ui/Field";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/toast";
import type { Seat } from "../seat";
import { titles } from "./ReportButton";

const t = strings({
  en: {
    player: (name: string) => `Whoever runs this server will see the report, with what ${name} last wrote here.`,
    card: (answer?: string) => `Whoever runs this server will look at ${answer ? `“${answer}”` : "the card in play"}.`,
    reason: "What is wrong?",
    reasons: {
      offensive: "Offensive",
      cheating: "Cheating",
      spoiling: "Spoiling the game",
      mistaken: "It has a mistake",
      other: "Something else",
    },
    note: "Anything to add",
    send: "Send the report",
    sent: "Thank you. The report is in.",
  },
  es: {
    player: (name) => `Quien administra este servidor verá la denuncia y lo último que ${name} escribió aquí.`,
    card: (answer) => `Quien administra este servidor revisará ${answer ? `«${answer}»` : "la carta en juego"}.`,
    reason: "¿Qué ocurre?",
    reasons: {
      offensive: "Ofende",
      cheating: "Hace trampas",
      spoiling: "Estropea la partida",
      mistaken: "Tiene un error",
      other: "Otra cosa",
    },
    note: "Algo que añadir",
    send: "Enviar",
    sent: "Gracias. Lo hemos recibido.",
  },
});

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
