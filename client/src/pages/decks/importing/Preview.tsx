import { useEffect, useState } from "preact/hooks";
import { type ApiError, api } from "../../../api/api";
import { useTask } from "../../../api/hooks";
import type { DeckDraft, Shape } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Empty";
import { Sheet } from "../../../ui/Sheet";
import { CardFace } from "../parts/CardFace";
import { placed, why } from "../parts/faults";
import { previewWords as t, t as words } from "../parts/strings";
import { isDoubt, isOfACard } from "../work/work";
import { SourceTable } from "./SourceTable";

const SHOWN_CARDS = 4;
const SHOWN_NOTES = 4;
/** It would be cut in two on a card half a phone wide. */
const LONG_WORD = /\S{13}/;

export type Upload = { file: Blob; filename: string; lang?: string };

export function readUpload({ file, filename, lang }: Upload, shape: Shape = {}) {
  const said = Object.entries({ filename, lang, ...shape }).filter(([, value]) => value && String(value));
  const query = new URLSearchParams(said.map(([name, value]) => [name, String(value)]));
  return api<DeckDraft>(`decks/preview?${query}`, { body: file });
}

type Props = { upload: Upload; first: DeckDraft; onUse: (draft: DeckDraft) => Promise<unknown>; onClose: () => void };

/** The first cards beside their source, before anything is kept. */
export function Preview({ upload, first, onUse, onClose }: Props) {
  const [shape, setShape] = useState<Shape | null>(null);
  const [read, setRead] = useState<{ shape: Shape | null; draft: DeckDraft; error?: ApiError }>({
    shape,
    draft: first,
  });
  const [allNotes, setAllNotes] = useState(false);
  const { run, busy } = useTask();
  useEffect(() => {
    if (!shape) return;
    let wanted = true;
    readUpload(upload, shape).then(
      (draft) => wanted && setRead({ shape, draft }),
      (error) => wanted && setRead(({ draft }) => ({ shape, draft, error })),
    );
    return () => {
      wanted = false;
    };
  }, [shape]);

  const { draft, error } = read;
  const reshape = (changes: Shape) => setShape({ ...shape, ...changes });
  const doubt = draft.faults.find(isDoubt);
  const notes = [...draft.faults.filter((fault) => !isDoubt(fault) && !isOfACard(fault)), ...draft.notes];
  const hidden = allNotes ? 0 : Math.max(notes.length - SHOWN_NOTES, 0);
  const ready = read.shape === shape && !error && !busy && draft.cards.some(({ answer }) => answer);
  const source =
    draft.source && error ? { ...draft.source, shape: { ...draft.source.shape, ...said(shape) } } : draft.source;
  const faces = draft.cards.slice(0, (draft.cards[0]?.clues?.length ?? 0) > 2 ? 2 : SHOWN_CARDS);
  const wide = faces.some(({ answer }) => LONG_WORD.test(answer));
  const dock = (
    <Button kind="main" disabled={!ready} onClick={() => run(() => onUse(draft))}>
      {t.use(words.cards(draft.cards.length))}
    </Button>
  );
  return (
    <Sheet title={t.title} onClose={onClose} dock={dock}>
      {error && <Notice tone="bad">{why(error)}</Notice>}
      {doubt && !error && <Notice tone="warn">{placed(doubt)}</Notice>}
      <p class="hint">{draft.cards.some(({ clues }) => clues?.length) ? t.lead : t.leadWords}</p>
      <div class={wide ? "decks-faces wide" : "decks-faces"} aria-live="polite">
        {faces.slice(0, wide ? SHOWN_CARDS - 1 : SHOWN_CARDS).map((card, at) => (
          <CardFace key={at} card={card} lang={draft.lang} />
        ))}
      </div>
      {draft.cards.some(({ clues }) => clues?.length) && (
        <Button small icon="shuffle" onClick={() => reshape({ swap: !shape?.swap, columns: swappable(draft, shape) })}>
          {t.swap}
        </Button>
      )}
      {notes.length > 0 && (
        <ul class="decks-left-out hint">
          {notes.slice(0, notes.length - hidden).map((note) => (
            <li key={note}>{placed(note)}</li>
          ))}
        </ul>
      )}
      {hidden > 0 && (
        <Button kind="quiet" small onClick={() => setAllNotes(true)}>
          {words.andMore(hidden)}
        </Button>
      )}
      {source && <SourceTable source={source} onShape={reshape} />}
    </Sheet>
  );
}

const said = (shape: Shape | null) =>
  Object.fromEntries(Object.entries(shape ?? {}).filter(([, value]) => value && String(value)));

/** The columns on show are what is swapped, even if they were only a guess. Swapping back keeps them. */
const swappable = (draft: DeckDraft, shape: Shape | null) =>
  shape?.swap ? shape.columns : draft.source?.shape.columns;
