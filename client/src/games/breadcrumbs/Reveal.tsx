import "./breadcrumbs.css";
import type { BreadcrumbsReveal, BreadcrumbsView, Reason } from "../../protocol";
import { BotsLine } from "../../table/bots";
import { AnswerCard, Flip, Verdict } from "../../table/pieces/Flip";
import { Points } from "../../table/pieces/Points";
import { sideOf } from "../../table/pieces/sides";
import { t as play } from "../../table/play/strings";
import { Avatar, type Someone } from "../../ui/Avatar";
import { t } from "./strings";
import { turnsOf } from "./turns";

/** `view` is the game as this reveal leaves it. */
type Props = {
  reveal: BreadcrumbsReveal;
  players: readonly Someone[];
  lang?: string;
  view?: BreadcrumbsView;
  reasons?: readonly Reason[];
};

export function Reveal({ reveal, players, lang, view, reasons }: Props) {
  const { guesses, target, outcome } = reveal;
  const right = guesses.filter((guess) => guess.right).length;
  const cluegiver = sideOf(reveal.cluegiver, players);
  const floored = view?.options.variant === "box" && reveal.cluegiver_points < 0 && !view.scores[cluegiver.id];
  const turns = turnsOf(reveal);
  return (
    <div class="stack tight" style={{ "--judged": turns.verdicts }}>
      <AnswerCard label={t.secretWas} answer={reveal.answer} lang={lang} turn={turns.secret} />
      <ol class="stack tight" aria-label={t.guesses}>
        {guesses.map((guess, at) => (
          <li key={`${guess.player}${guess.right}`}>
            <Flip turn={at}>
              <div class="guess card">
                <Avatar player={sideOf(guess.player, players)} />
                <span class="grow">
                  {guess.text ? <b lang={lang}>{guess.text}</b> : <i>{t.noGuess}</i>}
                  <small>
                    {sideOf(guess.player, players).name}
                    {guess.text && ` · ${t.atClue(guess.clue)}`}
                    {guess.right && <span class="judged"> · {t.place[reveal.ranking][3 - guess.points]}</span>}
                  </small>
                  <BotsLine reasons={reasons} guess={guess} clues={reveal.clues} />
                </span>
                <span class="judged row">
                  <Verdict right={guess.right} close={guess.close} />
                  <Points value={guess.points} />
                </span>
              </div>
            </Flip>
          </li>
        ))}
      </ol>
      <div class="tally staged" style={{ "--turn": turns.outcome }}>
        {reveal.clues.length > 0 && (
          <p class="tally-sum">
            <span>
              <b class="display">{right}</b> {t.gotIt(right)}
            </span>
            <b class="display">{right === target ? "=" : "≠"}</b>
            <span>
              <b class="display">{target}</b> {t.wanted}
            </span>
          </p>
        )}
        <p class="row">
          <Avatar player={cluegiver} />
          <span class="grow">{t.outcome[outcome](cluegiver.name)}</span>
          <Points value={reveal.cluegiver_points} />
        </p>
        {floored && <p class="hint center">{play.floor}</p>}
      </div>
    </div>
  );
}
