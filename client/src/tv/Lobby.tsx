import type { Seat } from "../table/contract/game";
import { Lesson } from "../table/lobby/Lesson";
import { t as lobby } from "../table/lobby/strings";
import { teamName } from "../table/pieces/sides";
import { summary } from "../table/setup/summary";
import { Crowd } from "./Crowd";
import { Fit } from "./Fit";
import { Join } from "./Join";

/** With more people than this, their names need the room more than the lesson does. */
const CROWDED = 8;
/** As do fewer people, if their names come to more letters than this. */
const MOST_LETTERS = 72;

export function Lobby({ seat }: { seat: Seat }) {
  const { table, game } = seat;
  const players = table.players.filter(({ playing }) => playing !== false);
  const length = table.lobby && lobby.about(table.lobby.minutes, Boolean(table.options.pace));
  const crowded = players.length > CROWDED || players.map(({ name }) => name).join("").length > MOST_LETTERS;
  return (
    <div class={crowded ? "tv-lobby crowded" : "tv-lobby"}>
      <Fit>
        <Join large code={table.code} locked={table.locked} />
      </Fit>
      <div class="tv-column">
        {!crowded && <Lesson game={game} />}
        <Fit most={game.teams.length ? 1.25 : 1.55}>
          {game.teams.length ? (
            <div class="tv-teams">
              {game.teams.map((team) => {
                const members = players.filter((player) => player.team === team);
                return (
                  <section key={team} class={`tv-team paper tint-${team}`}>
                    <h2>
                      {teamName(team)} <small>{members.length}</small>
                    </h2>
                    <Crowd players={members} host={table.host} />
                  </section>
                );
              })}
            </div>
          ) : (
            <Crowd large players={players} host={table.host} />
          )}
        </Fit>
        <p class="tv-facts">{[length, ...summary(seat)].filter(Boolean).join(" · ")}</p>
      </div>
    </div>
  );
}
