import type { ComponentType } from "preact";
import type { Reason, TableView } from "../../protocol";
import { onDemand } from "../../ui/onDemand";

export const STRENGTHS = ["easy", "normal", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** A piece that is fetched only when it is first drawn, so that a table with no bots pays nothing for it. */
export function withBots<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Piece = onDemand(load as () => Promise<ComponentType<Props & { onClose: () => void }>>);
  return (props: Props) => <Piece {...props} onClose={() => {}} />;
}

export const Traits = withBots(async () => (await import("./pieces")).Traits);
export const Company = withBots(async () => (await import("./pieces")).Company);
export const CastPicker = withBots(async () => (await import("./pieces")).CastPicker);
const Why = withBots(async () => (await import("./pieces")).Why);

type Guessed = {
  reasons?: readonly Reason[];
  guess: { player: string | null; text: string };
  clues: readonly string[];
};

/** What a bot says of its guess at the reveal. A person's guess has no such line. */
export function BotsLine({ reasons, guess: { player, text }, clues }: Guessed) {
  const reason = reasons?.find((each) => each.player === player && each.guess === text);
  return reason ? <Why reason={reason} clues={clues} /> : null;
}

export const isAloneWithBots = ({ players }: TableView) =>
  players.length > 1 && players.filter(({ bot }) => !bot).length === 1;
