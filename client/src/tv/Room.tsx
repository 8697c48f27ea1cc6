import type { GroupTable } from "../protocol";
import type { Games } from "../table/contract/game";
import { Scoreboard } from "../table/pieces/Scoreboard";
import { everyone, ranked } from "../table/pieces/sides";
import { t } from "../table/room/strings";
import { useGlance } from "../table/room/useGlance";
import { Dots } from "../ui/Empty";
import { Fit } from "./Fit";

const MOST_ACROSS = 5;
/** How many players a table lists, by the number of rows of tables. */
const LISTED = [8, 4, 2];

/** A room that was split: how each of its tables is getting on. */
export function Room({ games, groups }: { games: Games; groups: readonly GroupTable[] }) {
  const rows = Math.ceil(groups.length / MOST_ACROSS);
  return (
    <Fit most={groups.length > 3 ? 1.05 : 1.2}>
      <div class="tv-room" style={{ "--across": Math.ceil(groups.length / rows) }}>
        {groups.map(({ code }, at) => (
          <GroupCard key={code} games={games} code={code} number={at + 1} listed={LISTED[rows - 1] ?? 1} />
        ))}
      </div>
    </Fit>
  );
}

type CardProps = { games: Games; code: string; number: number; listed: number };

function GroupCard({ games, code, number, listed }: CardProps) {
  const { table, error } = useGlance(code);
  const people = table ? everyone(table) : [];
  const leaders = ranked(table?.scores ?? {}, people).slice(0, listed);
  const playing = table?.phase === "clue" || table?.phase === "guess" || table?.phase === "reveal";
  return (
    <section>
      <h2>
        {t.tableNumber(number)} <small translate={false}>{code}</small>
      </h2>
      {table ? (
        <>
          <p class="clip">{playing ? games[table.game].progress(table) : t.phase[table.phase]}</p>
          <Scoreboard
            scores={Object.fromEntries(leaders.map(({ side, score }) => [side.id, score]))}
            players={people}
          />
        </>
      ) : error?.code === "no_such_table" ? (
        <p>{t.phase.over}</p>
      ) : (
        <Dots />
      )}
    </section>
  );
}
