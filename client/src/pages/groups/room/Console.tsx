import { useState } from "preact/hooks";
import type { Overview } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { PlayerSheet } from "../../../table/lobby/PlayerSheet";
import { Settings } from "../../../table/lobby/Settings";
import { t as words } from "../../../table/room/strings";
import { Screen } from "../../../table/Screen";
import { Button, LinkButton } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Confirm } from "../../../ui/Confirm";
import { Loading } from "../../../ui/Empty";
import { toast } from "../../../ui/toast";
import { t } from "./strings";
import { TableCard } from "./TableCard";

/** With more tables than this, one with a dispute comes first, or nobody would see it in time. */
const ONE_SCREEN = 6;

type Props = { seat: Seat; overview?: Overview; seated: boolean };

/** Every table of the round at a glance, with nothing on it that a player may not see. */
export function Console({ seat, overview, seated }: Props) {
  const { table, you, can, send } = seat;
  const { group } = table;
  const groups = table.groups ?? [];
  const [chosen, choose] = useState<string | null>(null);
  const [editing, setEditing] = useState(false);
  const hosting = table.host === you?.id;
  const tables = overview?.tables ?? [];
  const subject = table.players.find(({ id }) => id === chosen);
  const numberOf = (code: string) => groups.findIndex((each) => each.code === code) + 1;

  let prompt = groups.length ? t.round(overview?.round ?? group?.round ?? 1, overview?.planned ?? 0) : t.together;
  if (group?.final) prompt = t.final;
  if (group?.held) prompt = t.allPaused;

  const tools = (
    <div class="group-tools row wrap center">
      {!table.locked && !group?.final && (
        <p>
          {t.lateCode}{" "}
          <b class="display" translate={false}>
            {table.code}
          </b>
        </p>
      )}
      {hosting && (
        <LinkButton small kind="quiet" icon="tv" href={`tv/${table.code}`} target="_blank">
          {t.bigScreen}
        </LinkButton>
      )}
      {can("configure") && (
        <Button small kind="quiet" icon="sliders" onClick={() => setEditing(true)}>
          {t.settings}
        </Button>
      )}
    </div>
  );
  const underWay = !overview || tables.some(({ phase }) => phase !== "over");
  const dock = (hosting || seated) && (
    <div class="group-dock">
      {hosting && <Pace seat={seat} underWay={underWay} />}
      {seated && <LinkButton href={`t/${table.code}`}>{t.toMyTable}</LinkButton>}
      {can("regroup") &&
        (underWay ? (
          <Confirm
            kind="main"
            label={t.regroup}
            warning={t.regroupWarning}
            onConfirm={() => send({ type: "regroup" })}
          />
        ) : (
          <Button kind="main" onClick={() => send({ type: "regroup" })}>
            {t.regroup}
          </Button>
        ))}
    </div>
  );
  return (
    <Screen prompt={prompt} dock={dock}>
      {tools}
      {!overview && <Loading />}
      <div class={tables.length > ONE_SCREEN ? "group-tables many" : "group-tables"}>
        {tables.map((each) => (
          <TableCard key={each.code} seat={seat} summary={each} number={numberOf(each.code)} onChoose={choose} />
        ))}
      </div>
      {subject && (
        <PlayerSheet
          seat={seat}
          player={{ ...subject, team: groups.length ? null : subject.team }}
          onClose={() => choose(null)}
        >
          {can("place") && groups.length > 1 && (
            <Choice
              label={t.moveTo}
              look="chips"
              value={groups.find(({ players }) => players.includes(subject.id))?.code ?? ""}
              onValue={(code) => send({ type: "place", player: subject.id, table: code }).then(() => choose(null))}
              options={groups.map(({ code }, at) => [code, words.tableNumber(at + 1)])}
            />
          )}
        </PlayerSheet>
      )}
      {editing && can("configure") && <Settings seat={seat} onClose={() => setEditing(false)} />}
    </Screen>
  );
}

function Pace({ seat: { can, send }, underWay }: { seat: Seat; underWay: boolean }) {
  const paused = can("resume");
  if (!underWay) return null;
  return (
    <div class="row even">
      <Button small icon={paused ? "play" : "pause"} onClick={() => send({ type: paused ? "resume" : "pause" })}>
        {paused ? t.resumeAll : t.pauseAll}
      </Button>
      <Button
        small
        disabled={!can("add_time")}
        onClick={() => send({ type: "add_time" }).then((ok) => ok && toast(t.timeAdded))}
      >
        {t.addTime}
      </Button>
      <Confirm small label={t.endRound} warning={t.endWarning} onConfirm={() => send({ type: "end" })} />
    </div>
  );
}
