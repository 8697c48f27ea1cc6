import { useEffect, useState } from "preact/hooks";
import type { Private } from "../../protocol";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Seat } from "../contract/game";
import { sideOf } from "../pieces/sides";
import { Screen } from "../Screen";
import { t } from "./strings";

type Props = { seats: Private[]; as: (actors: Private[]) => Seat };

/** Several seats on one phone. It goes to whoever is awaited, and shows nothing of theirs until they hold it. */
export function SharedDevice({ seats, as }: Props) {
  const onlooker = as([]);
  const { table, people, name } = onlooker;
  const { Play, isPrivate } = onlooker.game;
  const [picked, pick] = useState<{ id: string; during: string }>();
  const [holder, setHolder] = useState<string>();

  const playing = seats.filter(({ id }) =>
    table.players.some((player) => player.id === id && player.playing !== false),
  );
  const awaited = playing.find(({ id }) => table.awaited.includes(id));
  const moment = `${table.prompt} ${awaited?.id}`;
  const wanted = (picked?.during === moment && playing.find(({ id }) => id === picked.id)) || awaited;
  const turn = wanted && `${table.round} ${wanted.id}`;
  useEffect(() => setHolder((held) => (held === turn ? held : undefined)), [turn]);

  const covered = wanted && holder !== turn && isPrivate(wanted);
  return (
    <>
      <nav class="holders" aria-label={t.onThisPhone}>
        <Icon name="phone" />
        {playing.map(({ id }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === wanted?.id}
            onClick={() => pick(id === picked?.id ? undefined : { id, during: moment })}
          >
            {name(id)}
          </button>
        ))}
      </nav>
      {covered ? (
        <Screen
          prompt={t.passTo(name(wanted.id))}
          dock={
            <Button kind="main" onClick={() => setHolder(turn)}>
              {t.iAm(name(wanted.id))}
            </Button>
          }
        >
          <div key={turn} class="cover">
            <div class="card stack tight">
              <Avatar player={sideOf(wanted.id, people)} />
              <p class="display">{name(wanted.id)}</p>
              <p class="hint">{t.noPeeking}</p>
            </div>
          </div>
        </Screen>
      ) : (
        <Play key={wanted?.id} seat={wanted ? as([wanted]) : onlooker} />
      )}
    </>
  );
}
