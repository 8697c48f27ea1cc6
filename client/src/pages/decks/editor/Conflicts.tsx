import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { CardFace } from "../parts/CardFace";
import { t } from "../parts/strings";
import { same } from "../work/cards";
import { settled } from "../work/merge";
import type { OpenDeck } from "../work/useDeck";
import type { Conflict } from "../work/work";

type Props = { deck: OpenDeck; conflict: Conflict; onClose: () => void };

/** Two people changed the same thing. Everything else has been merged. */
export function ConflictSheet({ deck, conflict, onClose }: Props) {
  const edited = conflict.mine && deck.work.entries.find(({ id }) => id === conflict.id)?.card;
  const versions = { mine: edited ?? conflict.mine, theirs: conflict.theirs };
  // Ten clues that are alike on both sides would hide the difference.
  const alike = same(versions.mine?.clues, versions.theirs?.clues);
  function keep(side: "mine" | "theirs") {
    deck.change((work) => settled(work, conflict, side));
    deck.recheck(conflict.id);
    if (deck.work.conflicts.length === 1) onClose();
  }
  return (
    <Sheet title={t.conflict} onClose={onClose}>
      <p>{conflict.id ? t.conflictWhy : t.nameConflictWhy}</p>
      <div class="decks-faces">
        {(["mine", "theirs"] as const).map((side) => {
          const card = versions[side];
          return (
            <div key={side} class="stack tight">
              <Button onClick={() => keep(side)}>{t.keep[side]}</Button>
              {card ? (
                <CardFace card={alike ? { ...card, clues: [] } : card} lang={deck.work.lang} />
              ) : (
                <p class="hint center">{t.deleted[side]}</p>
              )}
            </div>
          );
        })}
      </div>
    </Sheet>
  );
}
