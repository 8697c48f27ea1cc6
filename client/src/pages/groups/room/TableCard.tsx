import { useState } from "preact/hooks";
import { listOf, minus } from "../../../i18n/format";
import type { SeatSummary, TableSummary } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { Clock } from "../../../table/pieces/Clock";
import { t as words } from "../../../table/room/strings";
import { Button, LinkButton } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Icon } from "../../../ui/Icon";
import { Ruling } from "./Ruling";
import { t } from "./strings";

/** `number` is 0 for the room's own table. */
type Props = { seat: Seat; summary: TableSummary; number: number; onChoose: (player: string) => void };

export function TableCard({ seat, summary, number, onChoose }: Props) {
  const { code, phase, card, seats, dispute, prompt } = summary;
  const { can, send, table } = seat;
  const [ruling, setRuling] = useState<number | null>(null);
  const hosting = table.host === seat.you?.id;
  const playing = phase === "clue" || phase === "guess" || phase === "reveal";
  const awaited = seats.filter((each) => each.awaited).map(({ name }) => name);
  const skip = () => send(number ? { type: "skip_at", table: code, at: prompt } : { type: "skip", prompt });
  return (
    <section class={dispute ? "group-table card disputed" : "group-table card"}>
      <header class="row">
        <div class="grow">
          <h2>{number ? words.tableNumber(number) : seat.game.words.name}</h2>
          <p class="hint">
            {[card > 0 && phase !== "over" && t.card(card), words.phase[phase]].filter(Boolean).join(" · ")}
          </p>
        </div>
        <Clock deadline={summary.deadline} seconds={table.options.clock} />
      </header>
      <ul class="group-seats">
        {seats.map((each) => (
          <li key={each.id}>
            <button
              type="button"
              disabled={!hosting || each.bot}
              class={each.awaited ? "row awaited" : "row"}
              onClick={() => onChoose(each.id)}
            >
              <Mark of={each} />
              <b class="grow clip" translate={false}>
                {each.name}
              </b>
              {each.away && <span class="tag bad">{t.away}</span>}
              <span>{minus(each.score ?? 0)}</span>
            </button>
          </li>
        ))}
      </ul>
      {dispute && (
        <div class="row">
          <b class="grow">{t.disputed(seats.find(({ id }) => id === dispute.by)?.name ?? "")}</b>
          {can("rule") && (
            <Button small kind="main" onClick={() => setRuling(dispute.number)}>
              {t.rule}
            </Button>
          )}
        </div>
      )}
      {hosting && playing && !dispute && awaited.length > 0 && (
        <Confirm
          key={prompt}
          small
          kind="quiet"
          label={t.skip}
          warning={t.skipWarning(listOf(awaited))}
          onConfirm={skip}
        />
      )}
      {!hosting && (
        <LinkButton small kind="quiet" icon="eye" href={`watch/${code}`}>
          {words.watch}
        </LinkButton>
      )}
      {ruling !== null && <Ruling seat={seat} code={code} number={ruling} onClose={() => setRuling(null)} />}
    </section>
  );
}

function Mark({ of: { awaited, won, bot } }: { of: SeatSummary }) {
  const said = won ? t.won : awaited ? t.awaited : "";
  return (
    <>
      <Icon name={won ? "crown" : awaited ? "clock" : bot ? "bot" : undefined} />
      {said && <span class="unseen">{said}</span>}
    </>
  );
}
