import type { Seat } from "../table/contract/game";
import { Podium } from "../table/pieces/Podium";
import { ScoreChart } from "../table/pieces/ScoreChart";
import { teamName } from "../table/pieces/sides";
import { t } from "../table/play/strings";
import { Fit } from "./Fit";

export function Finale({ seat: { table, people } }: { seat: Seat }) {
  const history = table.result?.progress ?? [];
  return (
    <div class="tv-finale">
      <Fit most={1.6}>
        <Podium scores={table.scores} players={people} winners={table.winners} />
      </Fit>
      {history.length > 1 && (
        <Fit most={1.2}>
          <ScoreChart history={history} players={people} />
        </Fit>
      )}
    </div>
  );
}

export function verdictOf({ table: { winners, players }, name, names }: Seat): string {
  const [winner] = winners;
  if (!winner) return t.noWinner;
  if (winners.length > 1) return t.tie(names(winners));
  return players.some(({ team }) => team === winner) ? t.teamWins(teamName(winner)) : t.wins(name(winner));
}
