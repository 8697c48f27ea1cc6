import type { Seat } from "../table/contract/game";
import { t as lobby } from "../table/lobby/strings";
import { teamName } from "../table/pieces/sides";
import { summary } from "../table/setup/summary";
import { Crowd } from "./Crowd";
import { Fit } from "./Fit";
import { Join } from "./Join";

/** With more people than this, their names need the room more than the game's blurb does. */
const CROWDED = 24;

export function Lobby({ seat }: { seat: Seat }) {
  const { table, game } = seat;
  const players = table.players.filter(({ playing }) => playing !== false);
  const length = table.lobby && lobby.about(table.lobby.minutes, Boolean(table.options.pace));
  return (
    <div class={players.length > CROWDED ? "tv-lobby crowded" : "tv-lobby"}>
      <Fit>
        <Join large code={table.code} locked={table.locked} />
      </Fit>
      <div class="tv-column">
        <section class="tv-plan">
          <game.Art />
          <div class="grow">
            <h2>{game.words.name}</h2>
            <p>{game.words.blurb}</p>
            <ul class="row wrap">
              {[length, ...summary(seat)].map((fact) => (
                <li key={fact} class="tag">
                  <span class="clip">{fact}</span>
                </li>
              ))}
            </ul>
          </div>
        </section>
        <Fit top most={game.teams.length ? 1.25 : 1.6}>
          {game.teams.length ? (
            <div class="tv-teams">
              {game.teams.map((team) => {
                const members = players.filter((player) => player.team === team);
                return (
                  <section key={team} class={`tv-team tint-${team}`}>
                    <h2>
                      {teamName(team)} <small>{members.length}</small>
                    </h2>
                    <Crowd players={members} host={table.host} />
                  </section>
                );
              })}
            </div>
          ) : (
            <Crowd players={players} host={table.host} />
          )}
        </Fit>
      </div>
    </div>
  );
}
