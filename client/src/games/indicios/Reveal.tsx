import "./indicios.css";
import type { IndiciosReveal, Reason } from "../../protocol";
import { BotsLine } from "../../table/bots";
import { CLUES_PER_CARD } from "../../table/pieces/ClueCard";
import { AnswerCard, Flip, Verdict } from "../../table/pieces/Flip";
import { Points } from "../../table/pieces/Points";
import { type Scores, sideOf, teamName } from "../../table/pieces/sides";
import { t as play } from "../../table/play/strings";
import type { Someone } from "../../ui/Avatar";
import { guessingTeam } from "./moments";
import { t } from "./strings";

type Props = {
  reveal: IndiciosReveal;
  players: readonly Someone[];
  lang?: string;
  scores?: Scores;
  reasons?: readonly Reason[];
};

export function Reveal({ reveal, players, lang, scores, reasons }: Props) {
  const { guesses, solved_at: clue } = reveal;
  return (
    <div class="stack tight">
      <AnswerCard label={clue ? t.solvedAt(clue) : t.answerWas} answer={reveal.answer} lang={lang} />
      {guesses.length > 0 && (
        <ol class="stack tight" aria-label={t.answers}>
          {guesses.map((guess, at) => (
            <li key={`${at}${guess.right}`}>
              <Flip turn={at + 1}>
                <div class="guess card">
                  <Verdict right={guess.right} close={guess.close} />
                  <span class="grow">
                    {guess.text ? <b lang={lang}>{guess.text}</b> : <i>{t.saidAloud}</i>}
                    <BotsLine reasons={reasons} guess={guess} clues={reveal.clues} />
                  </span>
                  <small>
                    {guess.player && `${sideOf(guess.player, players).name} · `}
                    {t.atClue(guess.clue)}
                  </small>
                </div>
              </Flip>
            </li>
          ))}
        </ol>
      )}
      <Shares reveal={reveal} scores={scores} turn={guesses.length + 1} />
    </div>
  );
}

/** What each team gets, and why. */
export function Shares({ reveal, scores, turn }: Pick<Props, "reveal" | "scores"> & { turn: number }) {
  const { reading, solved_at: clue, points, outcome } = reveal;
  const guessing = guessingTeam(reveal);
  const won = points[guessing] ?? 0;
  // A short card's clues are spread over the same ten points.
  const paid = points[reading] ?? 0;
  const sum = clue && (CLUES_PER_CARD - paid === won ? `${CLUES_PER_CARD} − ${paid} = ${won}` : t.atLeastOne);
  const read = clue && (paid === clue ? t.cluesRead(clue) : t.countsAs(clue, reveal.clues.length, paid));
  const shares = [
    { team: guessing, why: sum || t.failed[outcome] },
    { team: reading, why: read || t.unsolved },
  ];
  return (
    <div class="shares staged" style={{ "--turn": turn }}>
      {shares.map(({ team, why }) => (
        <p key={team} class={`tint-${team}`}>
          <b>{teamName(team)}</b>
          <Points value={points[team] ?? 0} />
          <small>{why}</small>
          {(points[team] ?? 0) < 0 && scores?.[team] === 0 && <small>{play.floor}</small>}
        </p>
      ))}
    </div>
  );
}
