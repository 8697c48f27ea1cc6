import "./showdown.css";
import { minus, signed } from "../../../i18n/format";
import type { BreadcrumbsReveal, BreadcrumbsView } from "../../../protocol";
import { BotsLine } from "../../../table/bots";
import type { Seat } from "../../../table/contract/game";
import { AnswerCard, Flip, Verdict } from "../../../table/pieces/Flip";
import { sideOf } from "../../../table/pieces/sides";
import { Fit } from "../../../tv/Fit";
import { Avatar } from "../../../ui/Avatar";
import { t } from "../strings";
import { turnsOf } from "../turns";
import { t as tv } from "./strings";

type Props = { seat: Seat<BreadcrumbsView>; reveal: BreadcrumbsReveal };

const IN_A_ROW = 4;

/** The guesses turn over one by one, then the secret, then the target. */
export function Showdown({ seat, reveal, beat }: Props & { beat: number }) {
  const { table, people } = seat;
  const { guesses } = reveal;
  const turns = turnsOf(reveal);
  const roomy = guesses.length <= IN_A_ROW;
  const giver = sideOf(reveal.cluegiver, people);
  return (
    <>
      <Fit most={roomy ? 1.35 : 1.25}>
        <div class={roomy ? "tv-showdown roomy" : "tv-showdown"} style={{ "--judged": turns.verdicts }}>
          <AnswerCard label={t.secretWas} answer={reveal.answer} lang={table.lang} turn={turns.secret} />
          <Flip turn={turns.outcome}>
            <div class={reveal.outcome === "hit" ? "tv-outcome card hit" : "tv-outcome card"}>
              <Avatar player={giver} />
              <p class="grow">
                <b>{t.outcome[reveal.outcome](giver.name)}</b>
                {reveal.clues.length > 0 &&
                  `${rightIn(reveal)} ${t.gotIt(rightIn(reveal))} · ${reveal.target} ${t.wanted}`}
              </p>
              <Sum view={table} player={giver.id} points={reveal.cluegiver_points} />
            </div>
          </Flip>
          <ol class="tv-guesses" aria-label={t.guesses}>
            {guesses.map((guess, at) => (
              <li key={`${guess.player}${guess.right}`}>
                <Flip turn={at}>
                  <div class="tv-guess card">
                    {guess.right && <i class="tv-glow judged" />}
                    <p class="display" lang={guess.text ? table.lang : undefined}>
                      {guess.text || t.noGuess}
                    </p>
                    {roomy && <BotsLine reasons={table.reasons} guess={guess} clues={reveal.clues} />}
                    {guess.text && <small>{t.atClue(guess.clue)}</small>}
                    <span class="tv-stamp judged">
                      <Verdict right={guess.right} close={guess.close} />
                    </span>
                  </div>
                </Flip>
                <p class="tv-guesser">
                  <Avatar player={sideOf(guess.player, people)} />
                  <b class="tv-name">{seat.name(guess.player)}</b>
                  <span class="judged">
                    <Sum view={table} player={guess.player} points={guess.points} />
                  </span>
                </p>
              </li>
            ))}
          </ol>
        </div>
      </Fit>
      {beat > 0 && <Dart seat={seat} reveal={reveal} />}
    </>
  );
}

const rightIn = ({ guesses }: BreadcrumbsReveal) => guesses.filter(({ right }) => right).length;

/** A total, with what this round added to it. */
function Sum({ view, player, points }: { view: BreadcrumbsView; player: string; points: number }) {
  return (
    <span class="tv-sum display" translate={false}>
      <span class="tv-score">{minus(view.scores[player] ?? 0)}</span>
      {points !== 0 && <span class={points > 0 ? "gain" : "loss"}>{signed(points)}</span>}
    </span>
  );
}

/** Takes the stage for a moment: the target is named, and the dart lands. The card behind it says the same. */
function Dart({ seat, reveal }: Props) {
  const { outcome, target } = reveal;
  if (outcome !== "hit" && outcome !== "missed" && outcome !== "nobody") return null;
  const right = rightIn(reveal);
  const how = outcome === "missed" ? (right > target ? "over" : "under") : outcome;
  const turns = turnsOf(reveal);
  return (
    <div class={`tv-dart ${how}`} aria-hidden="true" style={{ "--from": turns.target, "--judged": turns.outcome }}>
      <p class="display">
        <Avatar player={sideOf(reveal.cluegiver, seat.people)} />
        {tv.needed(seat.name(reveal.cluegiver))}
      </p>
      <div class="tv-rings">
        <b class="display judged">{target}</b>
        <svg viewBox="0 0 60 60" aria-hidden="true">
          <path d="M3 57l36-36" stroke-width="4" />
          <path d="M34 26l2-15L46 2l1 11 11 1-9 10z" fill="#f4bf2a" stroke-width="2.5" />
        </svg>
      </div>
      <p class="display">
        <span>
          {right} {t.gotIt(right)}
        </span>
        <b class="judged">{tv.stamp[how]}</b>
      </p>
    </div>
  );
}
