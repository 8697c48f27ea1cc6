import { useState } from "preact/hooks";
import { listOf } from "../../../i18n/format";
import type { Overview } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { Invite } from "../../../table/lobby/Invite";
import { Roster } from "../../../table/lobby/Roster";
import { Settings } from "../../../table/lobby/Settings";
import { Screen } from "../../../table/Screen";
import { summary } from "../../../table/setup/summary";
import { Button, LinkButton } from "../../../ui/Button";
import { Dots } from "../../../ui/Empty";
import { explain } from "../../../ui/refusals";
import { Manage } from "../parts/Manage";
import { Standings } from "../parts/Standings";
import { SplitSheet } from "./SplitSheet";
import { t } from "./strings";

type Props = { seat: Seat; token: string; overview?: Overview };

/** Before the first round, and after each. */
export function Between({ seat, token, overview }: Props) {
  const { table, you, game, can } = seat;
  const [editing, setEditing] = useState(false);
  const hosting = table.host === you?.id;
  const standings = overview?.standings;
  const rows = standings?.rows.filter(({ games }) => games > 0) ?? [];
  const members = table.players.filter(({ id, playing, bot }) => !bot && (playing !== false || id !== table.host));

  let prompt = t.waitFor(seat.name(table.host));
  if (hosting) prompt = members.length ? t.here(members.filter(({ away }) => !away).length, members.length) : t.invite;
  if (standings?.decided) prompt = t.champion(listOf(rows.filter(({ place }) => place === 1).map(({ name }) => name)));

  const plan = (
    <section class="plan card">
      <game.Art />
      <div class="grow">
        <h2>{game.words.name}</h2>
        <b translate={false}>{overview?.name}</b>
      </div>
      <ul class="row wrap">
        {summary(seat).map((fact) => (
          <li key={fact} class="tag">
            {fact}
          </li>
        ))}
      </ul>
    </section>
  );
  const tools = hosting && (
    <div class="group-tools row wrap center">
      {can("configure") && (
        <Button small kind="quiet" icon="sliders" onClick={() => setEditing(true)}>
          {t.settings}
        </Button>
      )}
      <LinkButton small kind="quiet" icon="book" href={`report/${table.code}`}>
        {t.report}
      </LinkButton>
      {overview && <Manage seat={seat} name={overview.name} planned={overview.planned} />}
    </div>
  );
  const own = rows.find(({ player }) => player === you?.id);
  const dock = hosting ? (
    <NextGame seat={seat} token={token} overview={overview} />
  ) : (
    <p class="waiting">{own ? t.yourPlace(own.place, rows.length, own.points) : <Dots />}</p>
  );
  const aside = hosting && (
    <>
      <Invite code={table.code} />
      {plan}
    </>
  );
  return (
    <Screen prompt={prompt} pinned={tools} dock={dock} aside={aside}>
      {rows.length > 0 && <Standings rows={rows} you={you?.id} />}
      {!hosting && plan}
      <Roster seat={seat} />
      {editing && can("configure") && <Settings seat={seat} onClose={() => setEditing(false)} />}
    </Screen>
  );
}

function NextGame({ seat, token, overview }: Props) {
  const { table, game, can, send } = seat;
  const [splitting, setSplitting] = useState(false);
  if (table.phase === "over") {
    return (
      <Button kind="main" onClick={() => send({ type: "rematch" })}>
        {t.regroup}
      </Button>
    );
  }
  const obstacle = table.lobby?.obstacle === "too_many" ? null : table.lobby?.obstacle;
  const [planned, played] = [overview?.planned ?? 0, overview?.standings?.rounds ?? 0];
  return (
    <>
      {obstacle && <p class="obstacle">{game.words.obstacles[obstacle] ?? explain(obstacle)}</p>}
      <div class="group-dock">
        {can("start") && !planned && <Button onClick={() => send({ type: "start" })}>{t.playTogether}</Button>}
        <Button kind="main" disabled={Boolean(obstacle)} onClick={() => setSplitting(true)}>
          {!planned ? t.split : played < planned ? t.drawRound(played + 1) : t.drawFinal}
        </Button>
      </div>
      {splitting && (
        <SplitSheet
          seat={seat}
          token={token}
          ranked={Boolean(overview?.standings?.rows.some(({ games }) => games > 0))}
          byStandings={planned > 0}
          onClose={() => setSplitting(false)}
        />
      )}
    </>
  );
}
