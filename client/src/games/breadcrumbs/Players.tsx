import "./breadcrumbs.css";
import { minus } from "../../i18n/format";
import type { BreadcrumbsView, TableView } from "../../protocol";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { t } from "./strings";

const MARKS = { giving: "bulb", guessed: "lock", waiting: "clock", thinking: null, watching: "eye" } as const;

/** Everyone's score, and who has guessed. */
export function Players({ table }: { table: TableView & BreadcrumbsView }) {
  function doing(id: string): keyof typeof MARKS {
    if (id === table.cluegiver) return "giving";
    if (!table.guessers?.includes(id)) return "watching";
    if (table.guessed?.includes(id)) return "guessed";
    return table.phase === "guess" && !table.awaited.includes(id) ? "waiting" : "thinking";
  }
  return (
    <ul class="faces">
      {table.players
        .filter(({ playing }) => playing !== false)
        .map((player) => {
          const state = doing(player.id);
          const mark = MARKS[state];
          return (
            <li
              key={player.id}
              class={player.away ? "away" : table.awaited.includes(player.id) ? "awaited" : undefined}
              title={t.doing[state]}
            >
              <Avatar player={player} />
              {mark && (
                <span key={mark} class={`face-mark ${state}`}>
                  <Icon name={mark} />
                </span>
              )}
              <span class="face-name" translate={false}>
                <span class="clip">{player.name}</span> <b>{minus(table.scores[player.id] ?? 0)}</b>
              </span>
              <span class="unseen">{player.away ? t.away : t.doing[state]}</span>
            </li>
          );
        })}
    </ul>
  );
}
