import "./daily.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, api } from "../../api/api";
import { useApi, useTask } from "../../api/hooks";
import type { PageProps } from "../../browser/address";
import { navigate } from "../../browser/address";
import { CARD_LANGUAGES, cardLanguage, hasCards } from "../../i18n/language";
import type { DailyGiveUpMove, DailyGuessMove, DailyNextClueMove, DailyView } from "../../protocol";
import { useDraft } from "../../table/drafts";
import { CLUES_PER_CARD, ClueCard, Stakes } from "../../table/pieces/ClueCard";
import { Verdict } from "../../table/pieces/Flip";
import { holdEnterWhileComposing } from "../../table/play/Composer";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Confirm } from "../../ui/Confirm";
import { common } from "../../ui/common";
import { Loading, Notice } from "../../ui/Empty";
import { Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { explain } from "../../ui/refusals";
import { toast } from "../../ui/toast";
import { dateOf, Result, ShareButton } from "./Result";
import { t } from "./strings";

type Move = DailyGuessMove | DailyNextClueMove | DailyGiveUpMove;
type Send = (move: Move) => Promise<DailyView>;

/** `?lang=` picks the card, so that a shared result leads to the same one. */
export default function Daily({ query }: PageProps) {
  const [first] = useState(cardLanguage);
  const asked = query.get("lang") ?? "";
  const lang = hasCards(asked) ? asked : first;
  const { data, error, reload } = useApi<DailyView>(`daily/${lang}`);
  const [moved, setMoved] = useState<{ from?: DailyView; view: DailyView }>();
  const view = data && moved?.from === data ? moved.view : data;

  const send: Send = async (body) => {
    const after = await api<DailyView>(`daily/${lang}/moves`, { body }).catch((refusal: ApiError) => {
      if (refusal.code === "day_over") reload();
      throw refusal;
    });
    setMoved({ from: data, view: after });
    return after;
  };

  const dock = view && (view.outcome ? <ShareButton view={view} /> : <Controls view={view} send={send} />);
  return (
    <Page title={t.title} dock={dock}>
      <div class="row wrap daily-head">
        <p class="eyebrow grow">{view && dateOf(view)}</p>
        <Choice
          bare
          label={t.title}
          value={lang}
          options={CARD_LANGUAGES}
          onValue={(other) => navigate(`daily?lang=${other}`, { replace: true })}
        />
      </div>
      {error && <Notice tone="bad">{explain(error)}</Notice>}
      {error && <Button onClick={reload}>{common.retry}</Button>}
      {!view && !error && <Loading />}
      {view && (view.outcome ? <Result view={view} onNext={reload} /> : <Card view={view} send={send} />)}
      <p class="unseen" role="status" lang={view?.outcome ? undefined : lang}>
        {view?.outcome ? `${t.outcomes[view.outcome](view.shown)}: ${view.answer}` : view?.clues.at(-1)}
      </p>
    </Page>
  );
}

function Card({ view, send }: { view: DailyView; send: Send }) {
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const follow = () => end.current?.querySelector(".newest")?.scrollIntoView({ block: "center" });
    // A keyboard pushes the dock up over the clue. Other resizes, such as the address bar's, must not scroll.
    const makeRoom = () => document.activeElement?.matches(".composer input") && follow();
    follow();
    addEventListener("resize", makeRoom);
    return () => removeEventListener("resize", makeRoom);
  }, [view.shown]);
  const giveUp = () => send({ type: "give_up", day: view.day }).catch((refusal) => toast(explain(refusal), "bad"));
  return (
    <>
      <p class="hint">{t.rules}</p>
      <div ref={end}>
        <ClueCard clues={view.clues} lang={view.lang} />
      </div>
      <div class="row wrap">
        <ul class="tried grow" aria-label={t.tried}>
          {view.answers.map(({ text }) => (
            <li key={text} class="missed tag bad">
              <Verdict right={false} />
              <s lang={view.lang}>{text}</s>
            </li>
          ))}
        </ul>
        <span class="daily-give-up">
          <Confirm kind="quiet" small icon="flag" label={t.giveUp} warning={t.giveUpWhy} onConfirm={giveUp} />
        </span>
      </div>
    </>
  );
}

function Controls({ view, send }: { view: DailyView; send: Send }) {
  const { day, shown, strikes, points } = view;
  const draft = useDraft(`daily:${view.lang}:${day}`);
  const { run, busy, error, clear } = useTask();
  const [miss, setMiss] = useState<{ text: string; shown: number; counted: boolean }>();
  const verdict = miss?.shown === shown ? (miss.counted ? t.notIt(miss.text) : t.triedAlready) : null;
  const text = draft.text.trim();
  const leading = !text && shown < CLUES_PER_CARD;

  function guess(event: Event) {
    event.preventDefault();
    if (!text) return;
    run(async () => {
      const after = await send({ type: "guess", day, text });
      draft.spend(draft.text);
      if (after.outcome) scrollTo(0, 0);
      else setMiss({ text, shown: after.shown, counted: after.strikes > strikes });
    });
  }

  const keepKeyboard = (event: Event) => event.preventDefault();
  return (
    <form class="composer stack tight" onSubmit={guess}>
      <div class="row daily-stakes">
        <b key={points} class="display">
          {t.points(points)}
        </b>
        <Stakes shown={shown} strikes={strikes} />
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
          disabled={shown === CLUES_PER_CARD}
          onMouseDown={keepKeyboard}
          onClick={(event) => event.detail < 2 && run(() => send({ type: "next_clue", day, shown }))}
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
