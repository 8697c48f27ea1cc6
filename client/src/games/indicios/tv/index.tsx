import "./tv.css";
import type { IndiciosReveal, IndiciosView } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { ClueCard, Missed, Stakes } from "../../../table/pieces/ClueCard";
import { type Team, teamName } from "../../../table/pieces/sides";
import { Crowd } from "../../../tv/Crowd";
import { Fit } from "../../../tv/Fit";
import type { Stage } from "../../../tv/stage";
import { Board } from "../Board";
import { Dice } from "../Dice";
import { isLevel, justClose } from "../moments";
import { Reveal } from "../Reveal";
import { t } from "../strings";
import { t as tv } from "./strings";

type Props = { seat: Seat<IndiciosView> };

/** A bigger team is counted, not listed: its names would be too small to read. */
const MOST_LISTED = 6;

export default {
  Show: ({ seat, beat }) =>
    seat.table.reveal ? <Scoring seat={seat} reveal={seat.table.reveal} beat={beat} /> : <Card seat={seat} />,
  headline({ table }) {
    if (table.reveal) return isLevel(table) ? t.level : t.outcome[table.reveal.outcome];
    if (justClose(table)) return t.close;
    return (table.clues.length ? t.isGuessing : t.notOpened)(teamName(table.reading === "yellow" ? "blue" : "yellow"));
  },
  sound: (before, now) => (now.strikes > before.strikes ? "wrong" : null),
} satisfies Stage<IndiciosView>;

function Card({ seat }: Props) {
  const { table } = seat;
  const shown = table.clues.length;
  const wrong = table.answers?.filter(({ text }) => text) ?? [];
  return (
    <div class="tv-panes tv-card">
      <div class="tv-column">
        <Fit most={1.7}>
          {shown ? (
            <ClueCard clues={table.clues} team={table.reading} lang={table.lang} />
          ) : (
            <div class="card-back display" aria-hidden="true">
              <span>?</span>
            </div>
          )}
        </Fit>
        {shown > 0 && <Stakes shown={shown} of={table.clue_count} strikes={table.strikes} worth={table.worth} />}
      </div>
      <div class="tv-column">
        <Board scores={table.scores} />
        <Fit top>
          <div class="stack tight">
            {table.round === 1 && table.dice && <Dice dice={table.dice} />}
            <div class="tv-teams">
              <Side seat={seat} team="yellow" />
              <Side seat={seat} team="blue" />
            </div>
            {wrong.length > 0 && (
              <ul class="tv-wrong" aria-label={tv.wrong}>
                {wrong.map((answer) => (
                  <li key={answer.text} class="clip">
                    <Missed answer={answer} lang={table.lang} />
                  </li>
                ))}
              </ul>
            )}
          </div>
        </Fit>
      </div>
    </div>
  );
}

function Side({ seat: { table, name }, team }: Props & { team: Team }) {
  const members = table.players.filter((player) => player.team === team && player.playing !== false);
  const reading = team === table.reading;
  const role = reading ? tv.reads(name(table.reader)) : table.captain ? tv.answers(name(table.captain)) : tv.anyone;
  return (
    <section class={`tv-team tint-${team}`}>
      <h2>{teamName(team)}</h2>
      <b>{reading || !table.options.spoken ? role : tv.callOut}</b>
      {members.length > MOST_LISTED ? (
        <p>{tv.players(members.length)}</p>
      ) : (
        <Crowd players={members} awaited={table.awaited} />
      )}
    </section>
  );
}

function Scoring({ seat: { table, people }, reveal, beat }: Props & { reveal: IndiciosReveal; beat: number }) {
  const from = Object.fromEntries(
    Object.entries(table.scores).map(([team, score]) => [team, score && score - (reveal.points[team] ?? 0)]),
  );
  return (
    <div class="tv-panes tv-solved">
      <Fit most={1.5}>
        <Reveal reveal={reveal} scores={table.scores} players={people} lang={table.lang} />
      </Fit>
      <div class="tv-column">
        <Board scores={table.scores} from={from} delay={(reveal.guesses.length + 2) * beat} />
        {reveal.clues.length > 0 && (
          <Fit top>
            <ClueCard clues={reveal.clues} shown={table.clues.length} team={reveal.reading} lang={table.lang} ended />
          </Fit>
        )}
      </div>
    </div>
  );
}
