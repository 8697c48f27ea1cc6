import { BotFace } from "./BotFace";
import { Icon } from "./Icon";

export type Someone = {
  id: string;
  name: string;
  initials?: string;
  team?: string | null;
  bot?: unknown;
  character?: { id: string } | null;
};

const HUES = 8;

/** A colour that stays with a seat, or its team's. It sets `--fill`, `--on-fill` and `--stroke`. */
export function tint({ id, team }: Pick<Someone, "id" | "team">): string {
  const number = Number(/^p(\d+)$/.exec(id)?.[1] ?? [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
  return team ? `tint-${team}` : `tint-${number % HUES}`;
}

export const initialsOf = ({ initials, name }: Someone) => initials ?? [...name][0]?.toUpperCase();

/** Yellow is round and blue is square, so that teams differ without colour. */
export function Avatar({ player }: { player: Someone }) {
  const initials = initialsOf(player);
  const letters = player.initials && player.initials.length > 1 ? <small>{initials}</small> : initials;
  return (
    <span class={`avatar ${tint(player)}`} aria-hidden="true">
      {player.character ? <BotFace id={player.character.id} /> : player.bot ? <Icon name="bot" /> : letters}
    </span>
  );
}
