import { Button, LinkButton } from "../../ui/Button";
import type { Seat } from "../contract/game";
import { Podium } from "../pieces/Podium";
import { ScoreChart } from "../pieces/ScoreChart";
import { teamName } from "../pieces/sides";
import { Screen } from "../Screen";
import { t } from "./strings";

export function Over({ seat }: { seat: Seat }) {
  const { table, people, can, send } = seat;
  const { winners, result } = table;
  const wins = (id: string) =>
    table.players.some(({ team }) => team === id) ? t.teamWins(teamName(id)) : t.wins(seat.name(id));
  const prompt = winners.length > 1 ? t.tie(seat.names(winners)) : winners[0] ? wins(winners[0]) : t.noWinner;
  const dock = can("rematch") ? (
    <Button kind="main" onClick={() => send({ type: "rematch" })}>
      {t.rematch}
    </Button>
  ) : (
    table.host && <p class="waiting">{t.rematchBy(seat.name(table.host))}</p>
  );
  return (
    <Screen prompt={prompt} dock={dock} aside={<Podium scores={table.scores} players={people} winners={winners} />}>
      {result && <ScoreChart history={result.progress} players={people} />}
      <div class="row even">
        {result && (
          <LinkButton icon="play" href={`replay/${result.id}`}>
            {t.replay}
          </LinkButton>
        )}
        <LinkButton href="./">{t.home}</LinkButton>
      </div>
    </Screen>
  );
}
