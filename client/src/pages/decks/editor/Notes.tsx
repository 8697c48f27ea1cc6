import { Button, IconButton } from "../../../ui/Button";
import { describe, placeOf } from "../parts/faults";
import { t } from "../parts/strings";
import { same } from "../work/cards";
import type { OpenDeck } from "../work/useDeck";
import type { Entry, Note } from "../work/work";

const SHOWN = 5;

/** What reading the file left out or was unsure of, the worst first. */
export function Notes({ deck, onOpen }: { deck: OpenDeck; onOpen: (entry: Entry) => void }) {
  const { notes, entries } = deck.work;
  if (!notes.length) return null;
  const dismiss = (note?: Note) =>
    deck.change((work) => ({ ...work, notes: work.notes.filter((other) => note && !same(other, note)) }));
  const worstFirst = [...notes].sort((a, b) => Number(b.fault.blocking) - Number(a.fault.blocking));
  return (
    <section class="stack tight">
      <h2>{t.aboutFile}</h2>
      <ul class="stack tight">
        {worstFirst.slice(0, SHOWN).map((note) => {
          const { fault } = note;
          const entry = entries.find(({ id }) => id === note.entry);
          return (
            <li key={note} class={`notice decks-note ${fault.blocking ? "bad" : "warn"}`}>
              <span class="grow">
                {placeOf(fault) && <b>{placeOf(fault)}: </b>}
                {describe(fault)}
              </span>
              {entry && <IconButton icon="pencil" label={t.fix} onClick={() => onOpen(entry)} />}
              <IconButton icon="close" label={t.dismiss} onClick={() => dismiss(note)} />
            </li>
          );
        })}
      </ul>
      {notes.length > SHOWN && (
        <div class="row">
          <p class="hint grow">{t.andMore(notes.length - SHOWN)}</p>
          <Button kind="quiet" small onClick={() => dismiss()}>
            {t.dismissAll}
          </Button>
        </div>
      )}
    </section>
  );
}
