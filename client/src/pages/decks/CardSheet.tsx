import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { load, save } from "../../browser/storage";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { common } from "../../ui/common";
import { Field } from "../../ui/Field";
import { Sheet } from "../../ui/Sheet";
import { Faults } from "./CardList";
import { t } from "./strings";
import type { OpenDeck } from "./useDeck";
import { CLUES, type Entry, nextId, type WholeCard, type Work, withCard, withoutCards } from "./work";

/** A card as it is being typed, blanks included. */
type Form = WholeCard & { id: number };

const SUGGESTED_CATEGORIES = 100;

const filled = (texts: string[]) => texts.map((text) => text.trim()).filter(Boolean);

/** The card in the sheet. Closing the sheet in any way keeps what was typed, and so does a reload. */
export function useOpenCard(deck: OpenDeck) {
  const name = `openCard.${deck.id}`;
  const [form, setForm] = useState(() => load<Form | null>(name, null));
  const entry = deck.work.entries.find(({ id }) => id === form?.id);
  const blank = (id: number, category = ""): Form => ({ id, answer: "", accept: [], category, clues: [] });

  function write(next: Form | null) {
    setForm(next);
    save(name, next);
  }

  function close({ another = false } = {}) {
    if (!form) return;
    const { id, answer, accept, category, clues } = form;
    const card = { answer: answer.trim(), accept: filled(accept), category: category.trim(), clues: filled(clues) };
    const texts = (of: WholeCard) => JSON.stringify([of.answer, of.accept, of.category, of.clues]);
    if (entry ? texts(card) !== texts(entry.card) : card.answer || card.accept.length || card.clues.length) {
      deck.change((work) => withCard(work, id, card));
      deck.recheck(id);
    }
    write(another ? blank(id + 1, card.category) : null);
  }

  function remove() {
    if (entry) deck.change((work) => withoutCards(work, [entry.id]));
    deck.recheck();
    write(null);
  }

  const open = (chosen?: Entry) => write(chosen ? { ...chosen.card, id: chosen.id } : blank(nextId(deck.work)));
  return { form, entry, open, write, close, remove };
}

type Props = { card: ReturnType<typeof useOpenCard>; form: Form; work: Work };

export function CardSheet({ card: { entry, write, close, remove }, form, work }: Props) {
  const id = useId();
  const categories = useMemo(() => filled([...new Set(work.entries.map(({ card }) => card.category))]), [work.entries]);
  const notes = work.notes.filter((note) => note.entry === form.id).map(({ fault }) => fault);
  useEffect(() => {
    if (!form.answer) document.getElementById(`${id}-answer`)?.querySelector("input")?.focus();
  }, []);

  const dock = (
    <div class="row even">
      {!entry && <Button onClick={() => close({ another: true })}>{t.another}</Button>}
      <Button kind="main" onClick={() => close()}>
        {common.done}
      </Button>
    </div>
  );
  return (
    <Sheet title={entry ? t.editCard : t.addCard} onClose={() => close()} dock={dock}>
      <Faults faults={[...notes, ...(entry?.faults ?? [])]} />
      <div id={`${id}-answer`}>
        <Field label={t.answer} lang={work.lang} value={form.answer} onValue={(answer) => write({ ...form, answer })} />
      </div>
      <div class="field">
        <label class="label" for={id}>
          {t.accept}
        </label>
        <textarea
          id={id}
          rows={2}
          lang={work.lang}
          placeholder={t.acceptHint}
          value={form.accept.join("\n")}
          onInput={(event) => write({ ...form, accept: event.currentTarget.value.split("\n") })}
        />
      </div>
      <Field
        label={t.category}
        {...{ list: `${id}-categories` }}
        value={form.category}
        onValue={(category) => write({ ...form, category })}
      />
      <datalist id={`${id}-categories`}>
        {categories.slice(0, SUGGESTED_CATEGORIES).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {form.clues.length ? (
        <Clues clues={form.clues} lang={work.lang} onClues={(clues) => write({ ...form, clues })} />
      ) : (
        <Button icon="plus" onClick={() => write({ ...form, clues: [""] })}>
          {t.writeClues}
        </Button>
      )}
      {entry && <Confirm kind="quiet" label={t.deleteCard} warning={t.deleteCardWhy} onConfirm={remove} />}
    </Sheet>
  );
}

function Clues({ clues, lang, onClues }: { clues: string[]; lang: string; onClues: (clues: string[]) => void }) {
  const boxes = Array.from({ length: Math.max(CLUES, clues.length) }, (_, at) => clues[at] ?? "");

  /** Several lines or cells spread over the empty boxes that follow, and push the others down. */
  function type(at: number, text: string) {
    const lines = /[\n\t]/.test(text) ? filled(text.split(/[\n\t]/)) : [text];
    const after = boxes.slice(at + 1);
    for (let room = lines.length - 1; room > 0 && after.includes(""); room--) after.splice(after.indexOf(""), 1);
    onClues([...boxes.slice(0, at), ...(lines.length ? lines : [""]), ...after]);
  }

  function moveOnAtEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    (event.target as Element).closest("li")?.nextElementSibling?.querySelector("textarea")?.focus();
  }

  return (
    <fieldset class="field">
      <legend class="label">{t.cluesTitle}</legend>
      <p class="hint">{t.cluesHint}</p>
      <ol class="decks-clues">
        {boxes.map((clue, at) => (
          <li key={at} class="row">
            <b class="display" aria-hidden="true">
              {at + 1}
            </b>
            <textarea
              rows={1}
              lang={lang}
              aria-label={t.clue(at + 1)}
              enterkeyhint="next"
              value={clue}
              onKeyDown={moveOnAtEnter}
              onInput={(event) => type(at, event.currentTarget.value)}
            />
          </li>
        ))}
      </ol>
    </fieldset>
  );
}
