import { useEffect, useState } from "preact/hooks";
import { api } from "../../../api/api";
import type { DeckWordings, Wording } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { t } from "../parts/strings";
import type { Identified } from "../work/cards";
import { keyHeader, pathOf } from "../work/known";
import type { OpenDeck } from "../work/useDeck";
import { withFields } from "../work/work";

const SHOWN = 3;

/** Guesses that a table upheld on appeal. One that is added stays on offer until it has been saved. */
export function Wordings({ deck }: { deck: OpenDeck }) {
  const [wordings, setWordings] = useState<Wording[]>([]);
  const [path, headers] = [`${pathOf(deck.id)}/wordings`, keyHeader(deck.id)];
  const cardFor = ({ card: answer }: Wording, entries: Identified[] = []) =>
    entries.find(({ card }) => card.answer === answer);
  const rule = ({ card, text }: Wording, accept: boolean) =>
    api(path, { body: { card, text, accept }, headers }).catch(() => {});

  useEffect(() => {
    api<DeckWordings>(path, { headers }).then(
      ({ wordings: found }) => {
        setWordings(found);
        for (const wording of found)
          if (cardFor(wording, deck.work.base?.entries)?.card.accept.includes(wording.text)) rule(wording, true);
      },
      () => {},
    );
  }, [deck.work.base?.version]);

  const offers = wordings.flatMap((wording) => {
    const entry = cardFor(wording, deck.work.entries);
    return entry && !entry.card.accept.includes(wording.text) ? [{ wording, entry }] : [];
  });
  if (!offers.length) return null;

  function add(entry: Identified, { text }: Wording) {
    deck.change((work) => withFields(work, entry, { accept: [...entry.card.accept, text] }));
    deck.recheck(entry.id);
  }

  function refuse(wording: Wording) {
    setWordings(wordings.filter((other) => other !== wording));
    rule(wording, false);
  }

  return (
    <section class="card stack tight">
      {offers.slice(0, SHOWN).map(({ wording, entry }) => (
        <div key={wording} class="stack tight">
          <p>{t.upheld(wording.text, wording.card)}</p>
          <div class="row even">
            <Button small onClick={() => refuse(wording)}>
              {t.refuseWording}
            </Button>
            <Button small icon="check" onClick={() => add(entry, wording)}>
              {t.addWording}
            </Button>
          </div>
        </div>
      ))}
      {offers.length > SHOWN && <p class="hint">{t.andMore(offers.length - SHOWN)}</p>}
    </section>
  );
}
