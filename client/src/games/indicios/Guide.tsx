import english from "../../i18n/en/games/indicios/guide";
import { strings } from "../../i18n/strings";
import type { IndiciosHand, IndiciosView } from "../../protocol";
import type { Seat } from "../../table/contract/game";
import { Hint } from "../../table/play/Hint";

const t = strings(english, import.meta.glob("/src/i18n/*/games/indicios/guide.ts", { eager: true }));

type Props = { seat: Seat<IndiciosView, IndiciosHand> };

/** Talks a lone newcomer through the first card that they guess, and the first that the bots do. */
export function Guide({ seat }: Props) {
  const guessing = seat.table.guessers?.includes(seat.you?.id ?? "");
  return (
    <Hint topic={guessing ? "guessing" : "reading"} table={seat.table}>
      {guessing ? advice(seat) : t.theirs}
    </Hint>
  );
}

function advice({ table, you }: Props["seat"]): string {
  if (table.reveal) return t.reveal;
  if (you?.suggestions?.length) return t.suggested;
  if (table.strikes) return t.strike;
  return table.clues.length > 1 ? t.worth(table.worth?.guessers ?? 0) : t.first;
}
