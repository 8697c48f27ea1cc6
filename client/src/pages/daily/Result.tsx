import { useEffect, useState } from "preact/hooks";
import { useShareBase } from "../../api/server";
import { duration } from "../../i18n/format";
import { language } from "../../i18n/language";
import type { DailyView } from "../../protocol";
import { CLUES_PER_CARD, ClueCard } from "../../table/pieces/ClueCard";
import { AnswerCard } from "../../table/pieces/Flip";
import { Button, LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { share } from "../../ui/share";
import { t } from "./strings";

const DAY_MS = 86_400_000;
const EMOJI = { right: "✅", wrong: "❌", read: "🟨", unread: "⬜" };
const ICONS = { right: "check", wrong: "close" } as const;

export const dateOf = ({ day }: DailyView) =>
  new Date(day * DAY_MS).toLocaleDateString(language.get(), { dateStyle: "long", timeZone: "UTC" });

/** What happened at each of the ten clues. */
function trail({ shown, answers }: DailyView): (keyof typeof EMOJI)[] {
  return Array.from({ length: CLUES_PER_CARD }, (_, at) => {
    const last = answers.filter(({ clue }) => clue === at + 1).at(-1);
    if (last) return last.right ? "right" : "wrong";
    return at < shown ? "read" : "unread";
  });
}

const headline = ({ outcome, shown }: DailyView) => (outcome ? t.outcomes[outcome](shown) : "");

export function Result({ view, onNext }: { view: DailyView; onNext: () => void }) {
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
      <p class="display daily-points">{t.points(view.points)}</p>
      <dl class="daily-record">
        {(["streak", "best_streak", "solved", "played"] as const).map((name) => (
          <div key={name}>
            <dt>{t.record[name]}</dt>
            <dd class="display">{view.record[name]}</dd>
          </div>
        ))}
      </dl>
      {left > 0 ? (
        <p class="hint center">{t.nextIn(duration(left))}</p>
      ) : (
        <Button icon="calendar" onClick={onNext}>
          {t.nextReady}
        </Button>
      )}
      <h2>{t.wholeCard}</h2>
      <ClueCard ended clues={view.clues} shown={view.shown} lang={view.lang} />
      <LinkButton kind="quiet" href="new?game=indicios">
        {t.playMore}
      </LinkButton>
    </>
  );
}

/** The text holds no clue and no answer, not even a wrong one. */
export function ShareButton({ view }: { view: DailyView }) {
  const url = `${useShareBase()}daily?lang=${view.lang}`;
  const { streak } = view.record;
  const lines = [
    `Pistas · ${t.title} · ${dateOf(view)}`,
    trail(view)
      .map((mark) => EMOJI[mark])
      .join(""),
    [t.points(view.points), ...(streak > 1 ? [`🔥 ${t.streak(streak)}`] : [])].join(" · "),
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
