import "./lobby.css";
import { useState } from "preact/hooks";
import type { PlayerView } from "../../protocol";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { onDemand, onSight } from "../../ui/onDemand";
import type { Seat } from "../contract/game";
import { teamName } from "../pieces/sides";
import { t } from "./strings";

const PlayerSheet = onDemand(async () => (await import("./PlayerSheet")).PlayerSheet);
const AddBot = onSight(async () => (await import("./AddPlayer")).AddBot);
const AddSeat = onSight(async () => (await import("./AddPlayer")).AddSeat);

/** Who is at the table. A tap on a name opens what can be done about them. */
export function Roster({ seat }: { seat: Seat }) {
  const { table, you, can, send } = seat;
  const { teams } = seat.game;
  const [chosen, choose] = useState<string | null>(null);
  const me = table.players.find(({ id }) => id === you?.id);
  const subject = table.players.find(({ id }) => id === chosen);

  const list = (players: PlayerView[]) =>
    players.length > 0 && (
      <ul class="roster">
        {players.map((player) => (
          <li key={player.id}>
            <button type="button" class={player.away ? "away" : undefined} onClick={() => choose(player.id)}>
              <Avatar player={player} />
              <span>
                <b class="clip">{seat.name(player.id)}</b>
                <small class="clip">{notes(player, seat).join(" · ")}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    );

  return (
    <section class="stack tight">
      <h2 class="eyebrow">{t.players(table.players.filter(({ playing }) => playing !== false).length)}</h2>
      {teams.length > 0 && (
        <div class="teams">
          {teams.map((team) => (
            <section key={team} class={`team stack tight tint-${team}`} aria-label={teamName(team)}>
              <h3>{teamName(team)}</h3>
              {list(table.players.filter((player) => player.team === team))}
              {can("set_team") && me?.team && me.team !== team && (
                <Button small onClick={() => send({ type: "set_team", team })}>
                  {t.switchHere}
                </Button>
              )}
            </section>
          ))}
        </div>
      )}
      {list(table.players.filter(({ team }) => !team))}
      {can("unban") &&
        Object.entries(table.banned ?? {}).map(([player, name]) => (
          <Button key={player} small kind="quiet" icon="undo" onClick={() => send({ type: "unban", player })}>
            {t.unban(name || seat.name(player))}
          </Button>
        ))}
      <div class="roster-tools row wrap">
        {can("add_bot") && <AddBot seat={seat} />}
        {can("add_seat") && <AddSeat seat={seat} />}
        {can("shuffle_teams") && (
          <Button small icon="shuffle" onClick={() => send({ type: "shuffle_teams" })}>
            {t.shuffle}
          </Button>
        )}
      </div>
      {subject && <PlayerSheet seat={seat} player={subject} onClose={() => choose(null)} />}
    </section>
  );
}

function notes(player: PlayerView, { table, you, name }: Seat): string[] {
  return [
    player.id === you?.id && t.you,
    player.id === table.host && t.host,
    player.bot && `${t.bot} · ${t.strength[player.strength ?? "normal"]}`,
    player.via && t.sharesWith(name(player.via)),
    player.playing === false && t.notPlaying,
    player.away && t.away,
  ].filter((note) => typeof note === "string");
}
