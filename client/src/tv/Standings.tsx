import "./group.css";
import english from "../i18n/en/groups/tv";
import { listOf } from "../i18n/format";
import { strings } from "../i18n/strings";
import type { Overview, StandingRow } from "../protocol";
import { Avatar } from "../ui/Avatar";
import { Fit } from "./Fit";

const t = strings(english, import.meta.glob("/src/i18n/*/groups/tv.ts", { eager: true }));

const IN_A_COLUMN = 8;
const MOST_COLUMNS = 3;

/** A group's standings between rounds, once there are any. */
export function standingsScene(overview: Overview | undefined) {
  const standings = overview?.standings;
  const rows = standings?.rows.filter(({ games }) => games > 0) ?? [];
  if (!standings || !rows.length) return null;
  const leaders = rows.filter(({ place }) => place === 1).map(({ name }) => name);
  return {
    headline: standings.decided ? t.champion(listOf(leaders)) : t.after(standings.rounds, overview.planned),
    invites: false,
    main: <Standings rows={rows.slice(0, IN_A_COLUMN * MOST_COLUMNS)} />,
  };
}

function Standings({ rows }: { rows: readonly StandingRow[] }) {
  const columns = Math.ceil(rows.length / IN_A_COLUMN);
  return (
    <Fit most={1.3}>
      <ol class="tv-standings" translate={false} style={{ "--down": Math.ceil(rows.length / columns) }}>
        {rows.map(({ player, name, place, points }) => (
          <li key={player} class={place === 1 ? "card row first" : "card row"}>
            <span>{place}</span>
            <Avatar player={{ id: player, name }} />
            <b class="grow clip">{name}</b>
            <b class="display">{points}</b>
          </li>
        ))}
      </ol>
    </Fit>
  );
}
