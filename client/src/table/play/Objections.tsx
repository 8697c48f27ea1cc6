import { useState } from "preact/hooks";
import type { Intent } from "../../api/connection";
import english from "../../i18n/en/table/objections";
import { strings } from "../../i18n/strings";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import type { Seat } from "../contract/game";
import { Verdict } from "../pieces/Flip";
import { sideOf } from "../pieces/sides";
import { t as play } from "./strings";

const t = strings(english, import.meta.glob("/src/i18n/*/table/objections.ts", { eager: true }));

/** `objectors` are the seats on this device that may. Who objects decides who is asked, so a shared phone must say. */
type Props = { seat: Seat; objectors: Seat["actors"]; onClose: () => void };

export function Objections({ seat, objectors, onClose }: Props) {
  const { table } = seat;
  const [chosen, choose] = useState<string>();
  const objector = seat.actors.length > 1 ? objectors.find(({ id }) => id === chosen) : objectors[0];
  if (!objector) {
    return (
      <Sheet title={t.who} onClose={onClose}>
        <div class="stack tight">
          {objectors.map(({ id }) => (
            <Button key={id} onClick={() => choose(id)}>
              <Avatar player={sideOf(id, seat.people)} />
              {seat.name(id)}
            </Button>
          ))}
        </div>
      </Sheet>
    );
  }
  const can = (type: string) => objector.can.includes(type);
  const raise = (intent: Intent) => {
    onClose();
    seat.send({ ...intent, as: objector.id });
  };
  return (
    <Sheet key="grounds" title={t.title} onClose={onClose}>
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
                      <b lang={table.lang}>{text || play.aloud}</b>{" "}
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
                  {clue + 1}. {text || play.aloud}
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
          <Button onClick={() => raise({ type: "void" })}>{play.void}</Button>
        </section>
      )}
    </Sheet>
  );
}
