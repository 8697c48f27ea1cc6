import type { PlayerView } from "../protocol";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { t } from "./strings";

const FEW = 8;

type Props = { players: readonly PlayerView[]; host?: string | null; large?: boolean };

/** Name tags. A big crowd gets tighter ones, which leaves more of the room to the names. */
export function Crowd({ players, host, large }: Props) {
  return (
    <ul class={`tv-crowd ${players.length > FEW ? "many" : large ? "large" : ""}`}>
      {players.map((player) => (
        <li key={player.id} class={player.away ? "paper away" : "paper"}>
          <Avatar player={player} />
          <b>{player.name}</b>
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
