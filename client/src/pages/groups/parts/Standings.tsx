import type { StandingRow } from "../../../protocol";
import { Avatar } from "../../../ui/Avatar";
import { t } from "./strings";

type Props = { rows: readonly StandingRow[]; you?: string; title?: string };

export function Standings({ rows, you, title = t.standings }: Props) {
  const played = rows.filter(({ games }) => games > 0);
  return (
    <section class="stack tight">
      <h2 class="eyebrow">{title}</h2>
      {played.length === 0 ? (
        <p class="hint">{t.noGames}</p>
      ) : (
        <ol class="group-standings list card">
          {played.map(({ player, name, place, points, games, wins, final }) => (
            <li key={player} aria-current={player === you || undefined}>
              <span class="group-place">{place}</span>
              <Avatar player={{ id: player, name }} />
              <span class="group-lines grow">
                <b class="clip" translate={false}>
                  {name}
                </b>
                <small class="hint clip">
                  {[final && t.finalist, t.record(games, wins)].filter(Boolean).join(" · ")}
                </small>
              </span>
              <span class="display">{points}</span>
            </li>
          ))}
        </ol>
      )}
      <details class="group-how hint">
        <summary>{t.howScored}</summary>
        <p>{t.fair}</p>
        <p>{t.ties}</p>
      </details>
    </section>
  );
}
