import { LinkButton } from "../../ui/Button";
import type { Games, Seat } from "../contract/game";
import { Scoreboard } from "../pieces/Scoreboard";
import { everyone } from "../pieces/sides";
import { Screen } from "../Screen";
import { t as frame } from "../strings";
import { t } from "./strings";
import { useGlance } from "./useGlance";

/** A room that was split: how each of its tables is getting on. */
export function Overview({ seat: { table, games } }: { seat: Seat }) {
  const dock = (
    <LinkButton kind="main" href={`t/${table.code}`}>
      {t.join}
    </LinkButton>
  );
  return (
    <Screen prompt={frame.overview} dock={dock}>
      {table.groups?.map(({ code }, at) => (
        <GroupCard key={code} games={games} code={code} number={at + 1} />
      ))}
    </Screen>
  );
}

type CardProps = { games: Games; code: string; number: number };

function GroupCard({ games, code, number }: CardProps) {
  const { table } = useGlance(code);
  return (
    <section class="stack tight">
      <div class="row">
        <div class="grow">
          <h2>
            {t.tableNumber(number)} · {code}
          </h2>
          {table && (
            <p class="hint">
              {[t.phase[table.phase], ...(table.round ? [games[table.game].progress(table)] : [])].join(" · ")}
            </p>
          )}
        </div>
        <LinkButton small icon="eye" href={`watch/${code}`}>
          {t.watch}
        </LinkButton>
      </div>
      {table && <Scoreboard scores={table.scores} players={everyone(table)} />}
    </section>
  );
}
