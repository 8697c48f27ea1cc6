import { useEffect, useRef } from "preact/hooks";
import { useSecondsUntil } from "../../api/time";
import type { VoteView } from "../../protocol";
import { Button } from "../../ui/Button";
import { common } from "../../ui/common";
import { toast } from "../../ui/toast";
import type { Seat } from "../contract/game";
import { t } from "./strings";

const SHORT_VOTE = 99;

/** What the table is asked besides the game. None of it is a dialog, so whoever is typing can go on. */
export function Motions({ seat, voter }: { seat: Seat; voter: string | undefined }) {
  const { table, you, can, send, name } = seat;
  const claim = can("answer_claim") && table.claims?.find(({ approved }) => !approved);
  const inRound = table.phase === "clue" || table.phase === "guess";
  const hosting = table.host === you?.id;
  const gone = table.players.filter(({ id, away }) => away && table.awaited.includes(id)).map(({ id }) => id);
  // The host can always skip, from the menu. It is offered here once all who are awaited have dropped.
  const stuck = can("skip") && inRound && (!hosting || (gone.length === table.awaited.length && !table.options.pace));
  useVoteResult(seat);
  return (
    <aside class="motions" aria-label={t.motions} aria-live="polite">
      {table.vote && <Vote seat={seat} vote={table.vote} voter={voter} />}
      {claim && (
        <div class="motion">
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
          <Button small onClick={() => send({ type: "skip" })}>
            {hosting ? t.skip : t.voteToSkip}
          </Button>
        </div>
      )}
    </aside>
  );
}

function Vote({ seat, vote, voter }: { seat: Seat; vote: VoteView; voter: string | undefined }) {
  const left = useSecondsUntil(vote.deadline);
  const ballots = Object.values(vote.ballots);
  const ayes = ballots.filter(Boolean).length;
  const undecided = vote.juries.flat().filter((id) => !(id in vote.ballots));
  const sharing = seat.table.players.some((player) => player.via === seat.you?.id);
  return (
    <div class="motion">
      <p class="grow">
        <b>{question(seat, vote)}</b>
        <small class="hint">
          {voter ? sharing && `${t.votes(seat.name(voter))} · ` : `${t.waitingFor(seat.names(undecided))} · `}
          <span aria-hidden="true">
            {t.tally(ayes, ballots.length - ayes)}
            {left !== null && left <= SHORT_VOTE && ` · ${left} s`}
          </span>
        </small>
      </p>
      {voter && (
        <>
          <Button small kind="good" onClick={() => seat.send({ type: "vote", yes: true, number: vote.number })}>
            {common.yes}
          </Button>
          <Button small kind="danger" onClick={() => seat.send({ type: "vote", yes: false, number: vote.number })}>
            {common.no}
          </Button>
        </>
      )}
    </div>
  );
}

function question({ table, name, names }: Seat, { kind, by, subject }: VoteView): string {
  const guess = table.reveal?.guesses[Number(subject)];
  if (kind === "appeal") return t.askAppeal(name(by), guess?.text || t.aloud, !guess?.right);
  if (kind === "challenge") return t.askChallenge(name(by), table.clues[Number(subject)] || t.aloud);
  if (kind === "remove") return t.askRemove(name(by), name(subject));
  return kind === "void" ? t.askVoid(name(by)) : t.askSkip(name(by), names(table.awaited));
}

/** A vote that changes nothing would otherwise vanish without a word. */
function useVoteResult({ table }: Seat) {
  const before = useRef(table);
  useEffect(() => {
    const was = before.current;
    before.current = table;
    if (!was.vote || table.vote || table.phase === "over") return;
    if (was.prompt !== table.prompt && !(was.reveal && table.reveal)) toast(t.voteOver);
    else if (was.players.length !== table.players.length) toast(t.voteOver);
    else toast(JSON.stringify(was.reveal) === JSON.stringify(table.reveal) ? t.voteLost : t.rescored);
  }, [table]);
}
