import "./archive.css";
import { useFresh } from "../../api/useFresh";
import type { PageProps } from "../../browser/address";
import { navigate } from "../../browser/address";
import { cardLanguage, hasCards } from "../../i18n/language";
import type { DailyArchive, DayPlayed } from "../../protocol";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { common } from "../../ui/common";
import { Loading, Notice } from "../../ui/Empty";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { explain } from "../../ui/refusals";
import { askDaily, DAY_MS, dateOf } from "./calendar";
import { t } from "./strings";

const A_MONDAY = 4;

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, n) => from + n);

function firstOfMonth(day: number, monthsOn = 0): number {
  const date = new Date(day * DAY_MS);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsOn) / DAY_MS;
}

/** `?day=` picks the month, so that Back from a card returns to it. */
export default function Archive({ query }: PageProps) {
  const asked = query.get("lang") ?? "";
  const lang = hasCards(asked) ? asked : cardLanguage();
  const { view, error, reload } = useFresh(lang, () => askDaily<DailyArchive>(`${lang}/archive`));
  const todays = `daily?lang=${lang}`;
  const dock = (
    <LinkButton kind="main" href={todays}>
      {t.today}
    </LinkButton>
  );
  return (
    <Page title={t.archive} back={todays} dock={dock}>
      {error && <Notice tone="bad">{explain(error)}</Notice>}
      {error && <Button onClick={reload}>{common.retry}</Button>}
      {!view && !error && <Loading />}
      {view && <Month archive={view} lang={lang} around={Number(query.get("day")) || view.today} />}
      <p class="hint">{t.archiveWhy}</p>
    </Page>
  );
}

function Month({ archive, lang, around }: { archive: DailyArchive; lang: string; around: number }) {
  const { first_day, today, played } = archive;
  const start = firstOfMonth(Math.min(Math.max(around, first_day), today));
  const end = firstOfMonth(start, 1);
  const show = (day: number) => navigate(`daily/archive?lang=${lang}&day=${day}`, { replace: true });
  return (
    <section class="card stack tight archive">
      <div class="row">
        <IconButton icon="back" label={t.monthBefore} disabled={start <= first_day} onClick={() => show(start - 1)} />
        <h2 class="grow center" aria-live="polite">
          {dateOf(start, { month: "long", year: "numeric" })}
        </h2>
        <IconButton icon="next" label={t.monthAfter} disabled={end > today} onClick={() => show(end)} />
      </div>
      <div class="archive-days">
        {range(A_MONDAY, A_MONDAY + 7).map((day) => (
          <b key={day} aria-hidden="true">
            {dateOf(day, { weekday: "narrow" })}
          </b>
        ))}
        {range(start - ((start - A_MONDAY) % 7), end).map((day) =>
          day < Math.max(start, first_day) || day > today ? (
            <span key={day} aria-hidden="true">
              {day >= start && day - start + 1}
            </span>
          ) : (
            <Day key={day} lang={lang} day={day} today={today} played={played.find((past) => past.day === day)} />
          ),
        )}
      </div>
    </section>
  );
}

function Day({ lang, day, today, played }: { lang: string; day: number; today: number; played?: DayPlayed }) {
  const outcome = played?.outcome;
  const state = outcome === "solved" ? "solved" : outcome ? "lost" : played ? "begun" : undefined;
  const result = played && (outcome ? t.outcomes[outcome](played.shown) : t.begun);
  return (
    <a
      class={state}
      href={`daily?lang=${lang}&day=${day}`}
      aria-label={[dateOf(day), result].filter(Boolean).join(": ")}
      aria-current={day === today ? "date" : undefined}
    >
      {new Date(day * DAY_MS).getUTCDate()}
      {state && <Icon name={({ solved: "check", lost: "close", begun: "more" } as const)[state]} />}
    </a>
  );
}
