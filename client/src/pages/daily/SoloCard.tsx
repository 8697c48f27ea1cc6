/** One card played alone, on the daily page or in a run. */
import "./solo.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useTask } from "../../api/hooks";
import type { DailyView, RunView } from "../../protocol";
import { useDraft } from "../../table/drafts";
import { ClueCard, Missed, Stakes } from "../../table/pieces/ClueCard";
import { holdEnterWhileComposing } from "../../table/play/Composer";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Field } from "../../ui/Field";
import { explain } from "../../ui/refusals";
import { toast } from "../../ui/toast";
import { t } from "./strings";

export type SoloView = DailyView | RunView;
export type SoloMove = { type: "guess"; text: string } | { type: "next_clue"; shown: number } | { type: "give_up" };
type Props = { view: SoloView; send: (move: SoloMove) => Promise<SoloView> };

export const headline = ({ outcome, shown }: SoloView) => (outcome ? t.outcomes[outcome](shown) : "");

/** Tells a screen reader each new clue, and the end. */
export function Announcer({ view }: { view?: SoloView }) {
  return (
    <p class="unseen" role="status" lang={view?.outcome ? undefined : view?.lang}>
      {view?.outcome ? `${headline(view)}: ${view.answer}` : view?.clues.at(-1)}
    </p>
  );
}

export function Clues({ view, send, giveUpWhy }: Props & { giveUpWhy: string }) {
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const follow = () => end.current?.querySelector(".newest")?.scrollIntoView({ block: "center" });
    // A keyboard pushes the dock up over the clue. Other resizes, such as the address bar's, must not scroll.
    const makeRoom = () => document.activeElement?.matches(".composer input") && follow();
    follow();
    addEventListener("resize", makeRoom);
    return () => removeEventListener("resize", makeRoom);
  }, [view.shown]);
  useEffect(() => () => scrollTo(0, 0), []);
  const giveUp = () => send({ type: "give_up" }).catch((refusal) => toast(explain(refusal), "bad"));
  return (
    <>
      <div ref={end}>
        <ClueCard clues={view.clues} lang={view.lang} />
      </div>
      <div class="row wrap">
        <ul class="tried grow" aria-label={t.tried}>
          {view.answers.map((answer) => (
            <li key={answer.text}>
              <Missed answer={answer} lang={view.lang} />
            </li>
          ))}
        </ul>
        <span class="solo-give-up">
          <Confirm kind="quiet" small icon="flag" label={t.giveUp} warning={giveUpWhy} onConfirm={giveUp} />
        </span>
      </div>
    </>
  );
}

/** `name` is the card's own, which keeps its draft apart from any other's. */
export function Controls({ view, send, name }: Props & { name: string }) {
  const { shown, most_clues, answers, strikes, points } = view;
  const draft = useDraft(name);
  const { run, busy, error, clear } = useTask();
  const [miss, setMiss] = useState<{ says: string; shown: number }>();
  const verdict = miss?.shown === shown ? miss.says : null;
  const text = draft.text.trim();
  const leading = !text && shown < most_clues;

  function guess(event: Event) {
    event.preventDefault();
    if (!text) return;
    run(async () => {
      const after = await send({ type: "guess", text });
      draft.spend(draft.text);
      if (after.outcome) return;
      const free = after.answers.length > answers.length ? t.close : t.triedAlready;
      setMiss({ says: after.strikes > strikes ? t.notIt(text) : free, shown: after.shown });
    });
  }

  const keepKeyboard = (event: Event) => event.preventDefault();
  return (
    <form class="composer stack tight" onSubmit={guess}>
      <div class="row solo-stakes">
        <b key={points} class="display">
          {t.worth(points)}
        </b>
        <Stakes shown={shown} of={most_clues} strikes={strikes} />
      </div>
      <Field
        bare
        label={t.yourAnswer}
        placeholder={t.yourAnswer}
        lang={view.lang}
        value={draft.text}
        onValue={(typed) => {
          clear();
          setMiss(undefined);
          draft.write(typed);
        }}
        error={error ? explain(error) : verdict}
        maxLength={120}
        enterkeyhint="send"
        onKeyDown={holdEnterWhileComposing}
      />
      <div class="row even">
        <Button
          kind={leading ? "main" : "plain"}
          disabled={shown >= most_clues}
          onMouseDown={keepKeyboard}
          onClick={(event) => event.detail < 2 && run(() => send({ type: "next_clue", shown }))}
        >
          {t.nextClue}
        </Button>
        <Button type="submit" kind={leading ? "plain" : "main"} disabled={!text || busy} onMouseDown={keepKeyboard}>
          {t.answer}
        </Button>
      </div>
    </form>
  );
}
