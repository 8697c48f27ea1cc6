import "./tv.css";
import type { IndiciosReveal, IndiciosView } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { Missed } from "../../../table/pieces/ClueCard";
import { AnswerCard } from "../../../table/pieces/Flip";
import { sideOf, teamName } from "../../../table/pieces/sides";
import { Fit } from "../../../tv/Fit";
import type { Stage } from "../../../tv/stage";
import { Avatar } from "../../../ui/Avatar";
import { guessingTeam, isLevel, justClose } from "../moments";
import { Race } from "../Race";
import { Shares } from "../Reveal";
import { t } from "../strings";
import { Card } from "./Card";
import { t as tv } from "./strings";

export default {
  Show: ({ seat, beat }) => (
    <>
      {seat.table.reveal ? <Solved seat={seat} reveal={seat.table.reveal} /> : <Card seat={seat} />}
      <Race view={seat.table} delay={2 * beat} />
    </>
  ),
  scenery: (view) => `tv-guessing-${guessingTeam(view)}`,
  headline({ table }) {
    if (table.reveal) return isLevel(table) ? t.level : t.outcome[table.reveal.outcome];
    if (justClose(table)) return t.close;
    return (table.clues.length ? t.isGuessing : t.notOpened)(teamName(guessingTeam(table)));
  },
  sound: (before, now) => (now.strikes > before.strikes ? "wrong" : null),
  cues: ({ reveal }) => (reveal ? [[0, reveal.solved_at ? "hit" : "flop"]] : []),
} satisfies Stage<IndiciosView>;

function Solved({ seat: { table, people }, reveal }: { seat: Seat<IndiciosView>; reveal: IndiciosReveal }) {
  const solver = reveal.guesses.find(({ right }) => right)?.player;
  const wrong = reveal.guesses.filter(({ right, text }) => text && !right);
  return (
    <Fit most={1.35}>
      <div class="tv-solved">
        {solver && (
          <p class="tv-solver">
            <Avatar player={sideOf(solver, people)} />
            <b class="tv-name">{sideOf(solver, people).name}</b>
          </p>
        )}
        <AnswerCard
          label={reveal.solved_at ? t.solvedAt(reveal.solved_at) : t.answerWas}
          answer={reveal.answer}
          lang={table.lang}
        />
        {wrong.length > 0 && (
          <ul class="tv-wrong" aria-label={tv.wrong}>
            {wrong.map((answer) => (
              <li key={answer.text}>
                <Missed answer={answer} lang={table.lang} />
              </li>
            ))}
          </ul>
        )}
        <div class="paper">
          <Shares reveal={reveal} scores={table.scores} turn={1} />
        </div>
      </div>
    </Fit>
  );
}
