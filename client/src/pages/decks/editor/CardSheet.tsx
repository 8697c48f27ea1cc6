import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import { randomId } from "../../../browser/identity";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { common } from "../../../ui/common";
import { Field } from "../../../ui/Field";
import { Sheet } from "../../../ui/Sheet";
import { t } from "../parts/strings";
import { type Identified, sameCard, tidied, type WholeCard, whole } from "../work/cards";
import type { OpenDeck } from "../work/useDeck";
import { type Entry, withFields, withoutCards } from "../work/work";
import { Faults } from "./CardList";
import { Clues } from "./Clues";

const SUGGESTED_CATEGORIES = 100;

type Opened = Identified & { isNew: boolean };

/** The card in the sheet. Each keystroke goes into the deck's work, and only its id is kept for this tab's reload. */
export function useOpenCard(deck: OpenDeck) {
  const [opened, setOpened] = useState<Opened | null>(() => {
    const entry = deck.work.entries.find(({ id }) => id === history.state?.card);
    return entry ? { ...entry, isNew: Boolean(history.state.isNew) } : null;
  });
  const entry = deck.work.entries.find(({ id }) => id === opened?.id);
  const lastSeen = useRef<Identified | null>(null);
  lastSeen.current = entry ?? (lastSeen.current?.id === opened?.id ? lastSeen.current : opened);
  const known = lastSeen.current;

  function show(next: Opened | null) {
    setOpened(next);
    history.replaceState({ ...history.state, card: next?.id, isNew: next?.isNew }, "");
  }

  const add = (category = "") => show({ id: randomId(8), card: whole({ answer: "", category }), isNew: true });
  const write = (fields: Partial<WholeCard>) => known && deck.change((work) => withFields(work, known, fields));

  function remove() {
    if (entry) deck.change((work) => withoutCards(work, [entry.id]));
    deck.recheck();
    show(null);
  }

  function close({ another = false } = {}) {
    const card = entry && tidied(entry.card);
    if (card && opened?.isNew && !card.answer && !card.accept.length && !card.clues.length) remove();
    else if (card && (entry.toReview || !sameCard(card, entry.card))) write(card);
    if (entry && deck.unsaved) deck.recheck(entry.id);
    if (another) add(card?.category);
    else show(null);
  }

  const open = (chosen?: Entry) => (chosen ? show({ ...chosen, isNew: false }) : add());
  return { known, entry, isNew: opened?.isNew, open, write, close, remove };
}

type Props = { open: ReturnType<typeof useOpenCard>; known: Identified; deck: OpenDeck };

export function CardSheet({ open: { entry, isNew, write, close, remove }, known, deck: { work } }: Props) {
  const id = useId();
  const { card } = known;
  const categories = useMemo(() => [...new Set(work.entries.map((one) => one.card.category))].filter(Boolean), []);
  const notes = work.notes.filter((note) => note.entry === known.id).map(({ fault }) => fault);
  // Kept while the card is open, so that the fields do not jump under the person's thumb at the first keystroke.
  const [faults] = useState(() => [...notes, ...(entry?.faults ?? [])]);
  useEffect(() => {
    if (!card.answer) document.getElementById(`${id}-answer`)?.querySelector("input")?.focus();
  }, []);

  const dock = (
    <div class="row even">
      {isNew && <Button onClick={() => close({ another: true })}>{t.another}</Button>}
      <Button kind="main" onClick={() => close()}>
        {common.done}
      </Button>
    </div>
  );
  return (
    <Sheet title={isNew ? t.addCard : t.editCard} onClose={() => close()} dock={dock}>
      <Faults faults={faults} />
      <div id={`${id}-answer`}>
        <Field label={t.answer} lang={work.lang} value={card.answer} onValue={(answer) => write({ answer })} />
      </div>
      <Clues clues={card.clues} lang={work.lang} onClues={(clues) => write({ clues })} />
      <div class="field">
        <label class="label" for={id}>
          {t.accept}
        </label>
        <textarea
          id={id}
          rows={2}
          lang={work.lang}
          placeholder={t.acceptHint}
          value={card.accept.join("\n")}
          onInput={(event) => write({ accept: event.currentTarget.value.split("\n") })}
        />
      </div>
      <Field
        label={t.category}
        {...{ list: `${id}-categories` }}
        value={card.category}
        onValue={(category) => write({ category })}
      />
      <datalist id={`${id}-categories`}>
        {categories.slice(0, SUGGESTED_CATEGORIES).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {!isNew && <Confirm kind="quiet" label={t.deleteCard} warning={t.deleteCardWhy} onConfirm={remove} />}
    </Sheet>
  );
}
