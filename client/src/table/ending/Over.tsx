import { Button, LinkButton } from "../../ui/Button";
import { onSight } from "../../ui/onDemand";
import type { Seat } from "../contract/game";
import { Podium } from "../pieces/Podium";
import { whoWon } from "../play/captions";
import { t } from "../play/strings";
import { Screen } from "../Screen";
import { t as words } from "../strings";

const Ending = onSight(async () => (await import("./Ending")).Ending);

export function Over({ seat }: { seat: Seat }) {
  const { table, people, can, send } = seat;
  const { winners, result } = table;
  const dock = can("rematch") ? (
    <Button kind="main" onClick={() => send({ type: "rematch" })}>
      {t.rematch}
    </Button>
  ) : (
    (table.host || table.group) && (
      <p class="waiting">{table.host ? t.rematchBy(seat.name(table.host)) : t.otherTables}</p>
    )
  );
  return (
    <Screen
      prompt={whoWon(seat)}
      dock={dock}
      aside={<Podium ranking={result?.ranking ?? []} players={people} winners={winners} />}
    >
      {result && result.progress.length > 1 && <Ending seat={seat} result={result} />}
      <div class="row even">
        {result && (
          <LinkButton icon="play" href={`replay/${result.id}`}>
            {t.replay}
          </LinkButton>
        )}
        {table.parent && seat.you ? (
          <LinkButton href={`g/${table.parent}?all`}>
            {table.group?.kind === "club" ? t.toClub : words.overview}
          </LinkButton>
        ) : (
          <LinkButton href="./">{t.home}</LinkButton>
        )}
      </div>
    </Screen>
  );
}
