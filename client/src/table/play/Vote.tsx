import { useSecondsUntil } from "../../api/time";
import type { VoteView } from "../../protocol";
import { Button } from "../../ui/Button";
import { common } from "../../ui/common";
import type { Seat } from "../contract/game";
import { t } from "./strings";

const SHORT_VOTE = 99;

type Props = { seat: Seat; vote: VoteView };

export function Vote({ seat, vote }: Props) {
  const left = useSecondsUntil(vote.deadline);
  const ballots = Object.values(vote.ballots);
  const ayes = ballots.filter(Boolean).length;
  const jury = vote.juries.flat();
  const here = seat.actors.filter(({ id }) => jury.includes(id));
  const voter = here.find(({ can }) => can.includes("vote"));
  const sharing = seat.actors.length > 1;
  return (
    <div class={sharing ? "motion shared" : "motion"}>
      <p class="grow">
        <b>{question(seat, vote)}</b>
        <small class="hint">
          {/* A line that came or went between two ballots would move the next voter's buttons under the thumb. */}
          {!voter && `${t.waitingFor(seat.names(jury.filter((id) => !(id in vote.ballots))))} · `}
          <span aria-hidden="true">
            {t.tally(ayes, ballots.length - ayes)}
            <span translate={false}>{left !== null && left <= SHORT_VOTE && ` · ${left} s`}</span>
          </span>
        </small>
      </p>
      {voter && !sharing && <Ballot seat={seat} vote={vote} voter={voter.id} />}
      {voter && sharing && (
        <div class="ballots">
          {here.map(({ id }) => (
            <fieldset key={id} aria-label={t.votes(seat.name(id))} disabled={id in vote.ballots}>
              <div class="row">
                <b class="grow clip">{seat.name(id)}</b>
                <Ballot seat={seat} vote={vote} voter={id} />
              </div>
            </fieldset>
          ))}
        </div>
      )}
    </div>
  );
}

function Ballot({ seat, vote, voter }: Props & { voter: string }) {
  return [true, false].map((yes) => (
    <Button
      key={yes}
      small
      kind={yes ? "good" : "danger"}
      icon={vote.ballots[voter] === yes ? "check" : undefined}
      onClick={() => seat.send({ type: "vote", yes, number: vote.number, as: voter })}
    >
      {yes ? common.yes : common.no}
    </Button>
  ));
}

function question({ table, game, name, names }: Seat, { kind, by, subject, unasked }: VoteView): string {
  const guess = table.reveal?.guesses[Number(subject)];
  if (unasked) return t.askClose(name(by), guess?.text ?? "");
  if (kind === "appeal") return t.askAppeal(name(by), guess?.text || t.aloud, !guess?.right);
  if (kind === "challenge") return t.askChallenge(name(by), table.clues[Number(subject)] || t.aloud);
  if (kind === "remove") return t.askRemove(name(by), name(subject));
  if (kind === "void") return t.askVoid(name(by));
  return t.askSkip(name(by), names(table.awaited), game.skipping?.(table) ?? t.skipWarning);
}
