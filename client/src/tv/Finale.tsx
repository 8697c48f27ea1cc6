import type { Seat } from "../table/contract/game";
import { Podium } from "../table/pieces/Podium";
import { ScoreChart } from "../table/pieces/ScoreChart";
import { Fit } from "./Fit";

export function Finale({ seat: { table, people } }: { seat: Seat }) {
  const history = table.result?.progress ?? [];
  return (
    <div class="tv-finale">
      <Fit most={1.6}>
        <Podium ranking={table.result?.ranking ?? []} players={people} winners={table.winners} />
      </Fit>
      {history.length > 1 && (
        <Fit most={1.2}>
          <ScoreChart history={history} players={people} />
        </Fit>
      )}
    </div>
  );
}
