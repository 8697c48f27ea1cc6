import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { common } from "../../ui/common";
import { Sheet } from "../../ui/Sheet";
import type { Seat } from "../contract/game";
import { deckChosenAt, noteDeckChosen, useOwnDecks } from "../setup/decks";
import { makesAClass, type Plan } from "../setup/plan";
import { Setup } from "../setup/Setup";
import { t } from "./strings";

/** A deck that an earlier host chose. The view gives its name and never its id. */
const UNKNOWN_DECK = "?";

/** The lobby's options. Each change goes to the table at once, and shows before the answer is back. */
export function Settings({ seat, onClose }: { seat: Seat; onClose: () => void }) {
  const { table } = seat;
  const { lobby } = table;
  const [hoped, setHoped] = useState<Plan | null>(null);
  const own = useOwnDecks();
  const name = lobby?.deck.name ?? null;
  const namesakes = own.filter((deck) => deck.name === name);
  const known = namesakes.length > 1 ? namesakes.find(({ id }) => id === deckChosenAt(table.code)) : namesakes[0];
  const builtin = lobby?.deck.builtin === table.lang ? null : (lobby?.deck.builtin ?? null);
  const deck = name === null ? builtin : (known?.id ?? UNKNOWN_DECK);
  const plan: Plan = hoped ?? { game: table.game, lang: table.lang, deck, options: table.options };

  async function change(next: Plan) {
    const { game, lang, options } = next;
    setHoped(next);
    noteDeckChosen(table.code, next.deck);
    await seat.send({
      type: "configure",
      game,
      lang,
      options: { ...options },
      ...((next.deck !== plan.deck || lobby?.deck.deleted) && { deck: next.deck }),
    });
    setHoped((latest) => (latest === next ? null : latest));
  }

  function done() {
    if (makesAClass(seat.games, plan) && !table.group && seat.can("keep_group"))
      seat.send({ type: "keep_group", kind: "class" });
    onClose();
  }

  const dock = (
    <>
      {lobby && (
        <p class="obstacle">
          {t.about(lobby.minutes, Boolean(table.options.pace))} · {t.deckSize(lobby.deck.cards)}
        </p>
      )}
      <Button kind="main" onClick={done}>
        {common.done}
      </Button>
    </>
  );
  const decks = deck === UNKNOWN_DECK ? [...own, { id: deck, name: name ?? "", lang: table.lang }] : own;
  return (
    <Sheet title={t.settings} onClose={onClose} dock={dock}>
      <Setup games={seat.games} plan={plan} onPlan={change} decks={decks} dealt={lobby?.deck} />
    </Sheet>
  );
}
