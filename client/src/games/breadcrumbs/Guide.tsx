import english from "../../i18n/en/games/breadcrumbs/guide";
import { strings } from "../../i18n/strings";
import type { BreadcrumbsHand, BreadcrumbsView } from "../../protocol";
import type { Seat } from "../../table/contract/game";
import { Hint } from "../../table/play/Hint";

const t = strings(english, import.meta.glob("/src/i18n/*/games/breadcrumbs/guide.ts", { eager: true }));

type Props = { seat: Seat<BreadcrumbsView, BreadcrumbsHand>; seen?: boolean };

/** Talks a lone newcomer through their first round as Cluegiver. `seen` is whether they have looked at the secret. */
export function Guide(props: Props) {
  return (
    <Hint topic="cluegiver" table={props.seat.table}>
      {advice(props)}
    </Hint>
  );
}

function advice({ seat: { table, you }, seen }: Props): string {
  if (table.reveal) return t.reveal;
  if (!seen) return t.look;
  const target = you?.target ?? 0;
  if (!table.clues.length || table.options.blind_cluegiver) return t.aim(target);
  const right = you?.guesses?.filter((guess) => guess.right).length ?? 0;
  if (right > target) return t.tooMany;
  if (right === target) return t.met;
  return table.clues.length === 4 ? t.last(target - right) : t.more(target - right);
}
