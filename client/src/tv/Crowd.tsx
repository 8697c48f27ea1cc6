import type { PlayerView } from "../protocol";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { t } from "./strings";

const FEW = 8;

type Props = { players: readonly PlayerView[]; host?: string | null; awaited?: readonly string[] };

/** Name tags. A big crowd gets tighter ones, which leaves more of the room to the names. */
export function Crowd({ players, host, awaited }: Props) {
  return (
    <ul class={players.length > FEW ? "tv-crowd many" : "tv-crowd"}>
      {players.map((player) => (
        <li key={player.id} class={player.away ? "away" : awaited?.includes(player.id) ? "awaited" : undefined}>
          <Avatar player={player} />
          <b class="clip">{player.name}</b>
          {player.id === host && (
            <span class="tv-host" role="img" aria-label={t.host}>
              <Icon name="crown" />
            </span>
          )}
          {player.away && <span class="unseen">{t.away}</span>}
        </li>
      ))}
    </ul>
  );
}
