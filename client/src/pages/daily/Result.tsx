import { useEffect, useState } from "preact/hooks";
import { useShareBase } from "../../api/server";
import { duration } from "../../i18n/format";
import type { DailyView, Tallies } from "../../protocol";
import { CLUES_PER_CARD, ClueCard } from "../../table/pieces/ClueCard";
import { AnswerCard } from "../../table/pieces/Flip";
import { Button, LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { share } from "../../ui/share";
import { ClueChart } from "./ClueChart";
import { dateOf } from "./calendar";
import { NewRun } from "./NewRun";
import { headline } from "./SoloCard";
import { t } from "./strings";

const EMOJI = { right: "✅", wrong: "❌", read: "🟨", unread: "⬜" };
const ICONS = { right: "check", wrong: "close" } as const;

/** What happened at each of the ten clues. */
function trail({ shown, answers }: DailyView): (keyof typeof EMOJI)[] {
  return Array.from({ length: CLUES_PER_CARD }, (_, at) => {
    const last = answers.filter(({ clue, close }) => clue === at + 1 && !close).at(-1);
    if (last) return last.right ? "right" : "wrong";
    return at < shown ? "read" : "unread";
  });
}

export function Result({ view, onToday }: { view: DailyView; onToday: () => void }) {
  const left = useSecondsLeft(view);
  return (
    <>
      <AnswerCard label={headline(view)} answer={view.answer ?? ""} lang={view.lang} />
      <div class="daily-trail" aria-hidden="true">
        {trail(view).map((mark, at) => (
          <span key={at} class={mark} style={{ "--at": at }}>
            {mark === "right" || mark === "wrong" ? <Icon name={ICONS[mark]} /> : at + 1}
          </span>
        ))}
      </div>
      <p class="display solo-points">{t.points(view.points)}</p>
      <dl class="solo-record">
        {(["streak", "best_streak", "solved", "played"] as const).map((name) => (
          <div key={name}>
            <dt>{t.record[name]}</dt>
            <dd class="display">{view.record[name]}</dd>
          </div>
        ))}
      </dl>
      {left > 0 && view.day === view.today ? (
        <p class="hint center">{t.nextIn(duration(left))}</p>
      ) : (
        <Button icon="calendar" onClick={onToday}>
          {left > 0 ? t.today : t.nextReady}
        </Button>
      )}
      <section class="card stack tight">
        <h2>{t.run}</h2>
        <p>{t.runWhy}</p>
        <NewRun lang={view.lang}>{t.playRun}</NewRun>
      </section>
      {view.others && (
        <ClueChart title={t.others} tallies={view.others} view={view}>
          {standing(view, view.others)}
        </ClueChart>
      )}
      <ClueChart title={t.yours} tallies={view.yours} view={view} />
      <h2>{t.wholeCard}</h2>
      <ClueCard ended clues={view.clues} shown={view.shown} lang={view.lang} />
      <LinkButton kind="quiet" href="new?game=indicios">
        {t.playMore}
      </LinkButton>
    </>
  );
}

function standing({ outcome, shown }: DailyView, { solved_at, lost }: Tallies): string {
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
  const all = sum(solved_at) + lost;
  if (!all) return t.first;
  const beaten = outcome === "solved" ? sum(solved_at.slice(shown)) + lost : 0;
  return beaten ? t.beaten(beaten, all) : t.solvedBy(all - lost, all);
}

/** The text holds no clue and no answer, not even a wrong one. */
export function ShareButton({ view }: { view: DailyView }) {
  const url = `${useShareBase()}daily?lang=${view.lang}${view.late ? `&day=${view.day}` : ""}`;
  const { streak } = view.record;
  const lines = [
    `Pistas · ${t.title} · ${dateOf(view.day)}`,
    trail(view)
      .map((mark) => EMOJI[mark])
      .join(""),
    [t.points(view.points), ...(streak > 1 && !view.late ? [`🔥 ${t.streak(streak)}`] : [])].join(" · "),
  ];
  return (
    <Button kind="main" icon="share" onClick={() => share({ text: lines.join("\n"), url })}>
      {t.share}
    </Button>
  );
}

/** Counts from the server's clock, since the phone's may be off. */
function useSecondsLeft({ now, next_at }: DailyView): number {
  const [passed, setPassed] = useState(0);
  useEffect(() => {
    const since = Date.now();
    setPassed(0);
    const timer = setInterval(() => setPassed(Date.now() - since), 1000);
    return () => clearInterval(timer);
  }, [now]);
  return Math.ceil((next_at - now - passed) / 1000);
}
