import { useState } from "preact/hooks";
import { getDecks } from "../../browser/identity";
import { Button } from "../../ui/Button";
import { common } from "../../ui/common";
import { Sheet } from "../../ui/Sheet";
import type { Seat } from "../contract/game";
import { type Plan, Setup } from "../setup/Setup";
import { t } from "./strings";

/** A deck that an earlier host chose. The view gives its name and never its id. */
const UNKNOWN_DECK = "?";

/** The lobby's options. Each change goes to the table at once, and shows before the answer is back. */
export function Settings({ seat, onClose }: { seat: Seat; onClose: () => void }) {
  const { table } = seat;
  const { lobby } = table;
  const [hoped, setHoped] = useState<Plan | null>(null);
  const [chosenDeck, setChosenDeck] = useState<string | null>(null);
  const name = lobby?.deck.name ?? null;
  const namesakes = getDecks().filter((deck) => deck.name === name);
  const deck =
    name === null ? null : ((namesakes.find(({ id }) => id === chosenDeck) ?? namesakes[0])?.id ?? UNKNOWN_DECK);
  const plan: Plan = hoped ?? { game: table.game, lang: table.lang, deck, options: table.options };

  async function change(next: Plan) {
    const { game, lang, options } = next;
    setHoped(next);
    setChosenDeck(next.deck);
    await seat.send({
      type: "configure",
      game,
      lang,
      options: { ...options },
      ...(next.deck !== plan.deck && { deck: next.deck }),
    });
    setHoped((latest) => (latest === next ? null : latest));
  }

  const dock = (
    <>
      {lobby && (
        <p class="obstacle">
          {t.about(lobby.minutes, Boolean(table.options.pace))} · {t.deckSize(lobby.deck.cards)}
        </p>
      )}
      <Button kind="main" onClick={onClose}>
        {common.done}
      </Button>
    </>
  );
  const strangeDeck = deck === UNKNOWN_DECK ? { id: deck, name: name ?? "", lang: table.lang } : undefined;
  return (
    <Sheet title={t.settings} onClose={onClose} dock={dock}>
      <Setup
        games={seat.games}
        plan={plan}
        onPlan={change}
        categories={lobby?.deck.categories}
        extraDeck={strangeDeck}
      />
    </Sheet>
  );
}
