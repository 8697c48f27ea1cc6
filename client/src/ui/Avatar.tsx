import { Icon } from "./Icon";

export type Someone = {
  id: string;
  name: string;
  /** Only a team has these, in place of a face. */
  initials?: string;
  team?: string | null;
  bot?: unknown;
  character?: { id: string } | null;
  /** An animal and a colour, such as `fox-3`. */
  face?: string;
};

const HUES = 8;
export const ANIMALS = "fox owl frog cat bear rabbit penguin pig lion panda octopus mouse".split(" ");
/** After so many seats, animals and colours would pair up as they did before. */
const CYCLE = 24;
const PICTURES = import.meta.glob<string>("./{faces,animals}/*.svg", { eager: true, import: "default" });

/** The one that was chosen, or else one that follows from the seat. */
export function faceOf({ id, face }: Pick<Someone, "id" | "face">): { animal: string; hue: number } {
  const seat = Number(/^p(\d+)$/.exec(id)?.[1] ?? [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
  const given = [ANIMALS[(seat + ANIMALS.length - 1) % ANIMALS.length], (seat + 1 + Math.floor(seat / CYCLE)) % HUES];
  const [animal, hue] = face ? face.split("-") : given;
  return { animal: String(animal), hue: Number(hue) };
}

/** A player's colour, or their team's. It sets `--fill`, `--on-fill` and `--stroke`. */
export const tint = (player: Pick<Someone, "id" | "team" | "face">) => `tint-${player.team ?? faceOf(player).hue}`;

/** A team has no picture, and nor has a bot whose character is not known. */
export function pictureOf(player: Someone): string | undefined {
  if (player.character) return PICTURES[`./faces/${player.character.id}.svg`];
  return player.initials || player.bot ? undefined : PICTURES[`./animals/${faceOf(player).animal}.svg`];
}

/** Yellow is round and blue is square, so that teams differ without colour. */
export function Avatar({ player }: { player: Someone }) {
  const picture = pictureOf(player);
  return (
    <span class={`avatar ${tint(player)}`} aria-hidden="true">
      {picture ? <img src={picture} alt="" draggable={false} /> : (player.initials ?? <Icon name="bot" />)}
    </span>
  );
}
