import { Button } from "../../ui/Button";
import type { Seat } from "../contract/game";
import { inRound } from "../pieces/phases";
import { Skip } from "./Skip";
import { t } from "./strings";
import { Vote } from "./Vote";

/** What the table is asked besides the game. None of it is a dialog, so whoever is typing can go on. */
export function Motions({ seat }: { seat: Seat }) {
  const { table, you, can, send, name } = seat;
  const claim = can("answer_claim") && table.claims?.find(({ approved }) => !approved);
  const hosting = table.host === you?.id && !table.options.public;
  const gone = table.players.filter(({ id, away }) => away && table.awaited.includes(id)).map(({ id }) => id);
  // The host can always skip, from the menu. It is offered here once all who are awaited have dropped.
  const stuck =
    can("skip") && inRound(table) && (!hosting || (gone.length === table.awaited.length && !table.options.pace));
  return (
    <aside class="motions" aria-label={t.motions} aria-live="polite">
      {table.vote && <Vote key={table.vote.number} seat={seat} vote={table.vote} />}
      {claim && (
        <div key={claim.id} class="motion">
          <p class="grow">{t.claim(name(claim.player))}</p>
          <Button small kind="good" onClick={() => send({ type: "answer_claim", claim: claim.id, approve: true })}>
            {t.allow}
          </Button>
          <Button small kind="danger" onClick={() => send({ type: "answer_claim", claim: claim.id, approve: false })}>
            {t.deny}
          </Button>
        </div>
      )}
      {stuck && (
        <div class="motion">
          <p class="grow">{(hosting ? t.away : t.waitingFor)(seat.names(table.awaited))}</p>
          {hosting ? (
            <Skip small seat={seat} label={t.skip} />
          ) : (
            <Button small onClick={() => send({ type: "skip" })}>
              {t.voteToSkip}
            </Button>
          )}
        </div>
      )}
    </aside>
  );
}
