import type { Reason, TableView } from "../../protocol";
import { onSight } from "../../ui/onDemand";

export const STRENGTHS = ["easy", "normal", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];

// A table with no bots pays nothing for these.
export const Traits = onSight(async () => (await import("./pieces")).Traits);
export const BotList = onSight(async () => (await import("./pieces")).BotList);
export const CastPicker = onSight(async () => (await import("./pieces")).CastPicker);
const Why = onSight(async () => (await import("./pieces")).Why);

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
