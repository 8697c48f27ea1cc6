import type { DailyView, Tallies } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { t } from "./strings";

type Props = { title: string; tallies: Tallies; view: DailyView; children?: string };

/** A bar for each clue at which a card was solved, and one for the lost. That of the play in `view` stands out. */
export function ClueChart({ title, tallies: { solved_at, lost }, view, children }: Props) {
  const counts = [...solved_at, lost];
  const lostAt = solved_at.length;
  const mine = view.outcome === "solved" ? view.shown - 1 : lostAt;
  const most = Math.max(...counts);
  const words = counts.flatMap((n, at) => (n ? [`${at === lostAt ? t.lost : t.outcomes.solved(at + 1)}: ${n}`] : []));
  return (
    <section class="stack tight">
      <h2>{title}</h2>
      <p class="hint">{children ?? t.byClue}</p>
      {most > 0 && (
        <div class="daily-chart card" role="img" aria-label={words.join("; ")}>
          {counts.map((n, at) => (
            <div key={at} class={at === mine ? "mine" : undefined}>
              <small>{n || ""}</small>
              <i style={{ "--part": n / most }} />
              <b>{at === lostAt ? <Icon name="close" /> : at + 1}</b>
            </div>
          ))}
        </div>
      )}
    </section>
  );
}
