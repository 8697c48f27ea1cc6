import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Intent } from "../../api/connection";
import { Button } from "../../ui/Button";
import { common } from "../../ui/common";
import { Dots } from "../../ui/Empty";
import { Sheet } from "../../ui/Sheet";
import type { Seat } from "../contract/game";
import { Verdict } from "../pieces/Flip";
import { Screen } from "../Screen";
import { t } from "./strings";

type Props = { seat: Seat; prompt: string; aside: ComponentChildren; children: ComponentChildren };

/** The end of a round in either game: Continue, and the ways to object. */
export function RevealScreen({ seat, prompt, aside, children }: Props) {
  const { table, can, send } = seat;
  const [objecting, setObjecting] = useState(false);
  const mayObject = can("appeal") || can("challenge") || can("void");
  const dock = (
    <div class="row">
      {can("undo") && (
        <Button icon="undo" onClick={() => send({ type: "undo" })}>
          {t.undo}
        </Button>
      )}
      {mayObject && <Button onClick={() => setObjecting(true)}>{t.object}</Button>}
      <div class="grow stack">
        {can("continue") ? (
          <Button kind="main" onClick={() => send({ type: "continue" })}>
            {t.continue}
          </Button>
        ) : (
          <Waiting seat={seat} />
        )}
      </div>
    </div>
  );
  return (
    <Screen
      prompt={prompt}
      aside={
        <div class="stack tight" onAnimationStart={followTheCards}>
          {aside}
        </div>
      }
      dock={dock}
      moment={`reveal${table.round}`}
    >
      {children}
      {objecting && mayObject && <Objections seat={seat} onClose={() => setObjecting(false)} />}
    </Screen>
  );
}

/** With a full table, the last cards turn over below the fold. */
function followTheCards({ target }: AnimationEvent) {
  const card = target as Element;
  if (card.matches(".flip-face, .staged")) card.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

/** Every wait names who is awaited. */
export function Waiting({ seat }: { seat: Seat }) {
  const { awaited } = seat.table;
  return (
    <p class="waiting">
      <Dots />
      <span>{awaited.length ? t.waitingFor(seat.names(awaited)) : t.moment}</span>
    </p>
  );
}

function Objections({ seat, onClose }: { seat: Seat; onClose: () => void }) {
  const { table, can } = seat;
  const raise = (intent: Intent) => {
    onClose();
    seat.send(intent);
  };
  return (
    <Sheet title={t.objectTitle} onClose={onClose}>
      {can("appeal") && (
        <section class="stack tight">
          <h3>{t.appealTitle}</h3>
          <ul class="list card">
            {table.reveal?.guesses.map(
              ({ text, player, right }, guess) =>
                (text || !player) && (
                  <li key={guess}>
                    <Verdict right={right} />
                    <span id={`guess${guess}`} class="grow">
                      <b lang={table.lang}>{text || t.aloud}</b>{" "}
                      {player && <small class="hint">{seat.name(player)}</small>}
                    </span>
                    <Button
                      small
                      aria-describedby={`guess${guess}`}
                      disabled={table.motions?.includes(`appeal:${guess}`)}
                      onClick={() => raise({ type: "appeal", guess })}
                    >
                      {right ? t.itWasWrong : t.itWasRight}
                    </Button>
                  </li>
                ),
            )}
          </ul>
        </section>
      )}
      {can("challenge") && (
        <section class="stack tight">
          <h3>{t.challengeTitle}</h3>
          <p class="hint">{t.challengeWhy}</p>
          <ul class="list card">
            {table.clues.map((text, clue) => (
              <li key={clue}>
                <span id={`clue${clue}`} class="grow" lang={table.lang}>
                  {clue + 1}. {text || t.aloud}
                </span>
                <Button small aria-describedby={`clue${clue}`} onClick={() => raise({ type: "challenge", clue })}>
                  {t.challenge}
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {can("void") && (
        <section class="stack tight">
          <h3>{t.voidTitle}</h3>
          <Button onClick={() => raise({ type: "void" })}>{t.void}</Button>
        </section>
      )}
    </Sheet>
  );
}

/** In play by turns, the round that a player may have slept through. */
export function Previous({ answer, children }: { answer: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small icon="undo" onClick={() => setOpen(true)}>
        {t.lastRound}: {answer}
      </Button>
      {open && (
        <Sheet
          title={t.lastRound}
          onClose={() => setOpen(false)}
          dock={<Button onClick={() => setOpen(false)}>{common.done}</Button>}
        >
          {children}
        </Sheet>
      )}
    </>
  );
}
