import { Button, LinkButton } from "../../ui/Button";
import type { Seat } from "../contract/game";
import { Podium } from "../pieces/Podium";
import { ScoreChart } from "../pieces/ScoreChart";
import { Screen } from "../Screen";
import { whoWon } from "./captions";
import { t } from "./strings";

export function Over({ seat }: { seat: Seat }) {
  const { table, people, can, send } = seat;
  const { winners, result } = table;
  const dock = can("rematch") ? (
    <Button kind="main" onClick={() => send({ type: "rematch" })}>
      {t.rematch}
    </Button>
  ) : (
    table.host && <p class="waiting">{t.rematchBy(seat.name(table.host))}</p>
  );
  return (
    <Screen
      prompt={whoWon(seat)}
      dock={dock}
      aside={<Podium ranking={result?.ranking ?? []} players={people} winners={winners} />}
    >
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
