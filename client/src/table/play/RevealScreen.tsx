import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { common } from "../../ui/common";
import { Dots } from "../../ui/Empty";
import { onDemand } from "../../ui/onDemand";
import { Sheet } from "../../ui/Sheet";
import type { Seat } from "../contract/game";
import { Screen } from "../Screen";
import { t } from "./strings";
import { Thumbs } from "./Thumbs";

const Objections = onDemand(async () => (await import("./Objections")).Objections);

const OBJECTIONS = ["appeal", "challenge", "void"];

type Props = { seat: Seat; prompt: string; aside: ComponentChildren; children: ComponentChildren };

/** The end of a round in either game: Continue, and the ways to object. */
export function RevealScreen({ seat, prompt, aside, children }: Props) {
  const { table, can, send } = seat;
  const [objecting, setObjecting] = useState(false);
  const objectors = seat.actors.filter((actor) => OBJECTIONS.some((type) => actor.can.includes(type)));
  const mayObject = objectors.length > 0;
  const dock = (
    <div class="reveal-dock row wrap">
      {can("undo") && <Confirm label={t.undo} warning={t.undoWarning} onConfirm={() => send({ type: "undo" })} />}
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
      <Thumbs key={table.deal} seat={seat} />
      {children}
      {objecting && mayObject && <Objections seat={seat} objectors={objectors} onClose={() => setObjecting(false)} />}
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
