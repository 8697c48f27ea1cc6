import "./daily.css";
import { useEffect, useState } from "preact/hooks";
import { useFresh } from "../../api/useFresh";
import type { PageProps } from "../../browser/address";
import { navigate } from "../../browser/address";
import { load, save } from "../../browser/storage";
import { CARD_LANGUAGES, cardLanguage, hasCards } from "../../i18n/language";
import type { DailyView } from "../../protocol";
import { Button, LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { common } from "../../ui/common";
import { Loading, Notice } from "../../ui/Empty";
import { Page } from "../../ui/Page";
import { explain } from "../../ui/refusals";
import { askDaily, dateOf } from "./calendar";
import { Result, ShareButton } from "./Result";
import { Announcer, Clues, Controls, type SoloMove } from "./SoloCard";
import { t } from "./strings";

const nameOf = (lang: string, day: number | null) => `daily:${lang}:${day}`;

/** With no day asked for, a card that was open at midnight stays open for as long as it counts. */
async function fetchCard(lang: string, day: string | null): Promise<DailyView> {
  const view = await askDaily<DailyView>(lang, { day });
  const wasOpen = !day && load("dailyOpen", "") === nameOf(lang, view.still_open);
  return wasOpen ? askDaily(lang, { day: view.still_open }) : view;
}

/** `?lang=` and `?day=` pick the card, so that a shared result leads to the same one. */
export default function Daily({ query }: PageProps) {
  const [first] = useState(cardLanguage);
  const asked = query.get("lang") ?? "";
  const lang = hasCards(asked) ? asked : first;
  const day = query.get("day");
  const { view, error, reload, take } = useFresh(`${lang} ${day}`, () => fetchCard(lang, day));
  const name = nameOf(lang, view?.day ?? null);
  useEffect(() => {
    if (view && !view.late && !view.outcome) save("dailyOpen", name);
  }, [name]);

  const send = (move: SoloMove) => take(askDaily(`${lang}/moves`, { body: { ...move, day: view?.day } }));
  const openToday = () => (day ? navigate(`daily?lang=${lang}`) : reload());
  const archive = `daily/archive?lang=${lang}`;
  const dock =
    view && (view.outcome ? <ShareButton view={view} /> : <Controls key={name} name={name} view={view} send={send} />);
  return (
    <Page title={t.title} dock={dock} back={view?.late ? `${archive}&day=${view.day}` : undefined}>
      <div class="row wrap daily-head">
        <p class="eyebrow grow">{view && dateOf(view.day)}</p>
        <Choice
          bare
          label={t.title}
          value={lang}
          options={CARD_LANGUAGES}
          onValue={(other) => navigate(`daily?lang=${other}${day ? `&day=${day}` : ""}`, { replace: true })}
        />
      </div>
      {error && <Notice tone="bad">{explain(error)}</Notice>}
      {error && (
        <Button onClick={error.passing ? reload : openToday}>{day && !error.passing ? t.today : common.retry}</Button>
      )}
      {!view && !error && <Loading />}
      {view?.outcome && <Result view={view} onToday={openToday} />}
      {view && !view.outcome && (
        <>
          <WhichCard view={view} />
          <Clues key={name} view={view} send={send} giveUpWhy={view.late ? t.giveUpLate : t.giveUpWhy} />
        </>
      )}
      {view && (
        <LinkButton kind="quiet" icon="calendar" href={`${archive}&day=${view.day}`}>
          {t.archive}
        </LinkButton>
      )}
      <Announcer view={view} />
    </Page>
  );
}

function WhichCard({ view: { lang, day, today, late, still_open, record } }: { view: DailyView }) {
  if (late) return <p class="hint">{t.late}</p>;
  if (day < today) return <Notice icon="clock">{t.yesterdays}</Notice>;
  if (!still_open || !record.streak) return <p class="hint">{t.rules}</p>;
  return (
    <LinkButton icon="clock" href={`daily?lang=${lang}&day=${still_open}`}>
      {t.saveStreak}
    </LinkButton>
  );
}
