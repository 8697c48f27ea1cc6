import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../../api/api";
import { useTask } from "../../../api/hooks";
import type { ClueDraft, ClueOffers as Offers } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Empty";
import { explain } from "../../../ui/refusals";
import { t } from "../parts/strings";
import type { OpenDeck } from "../work/useDeck";
import { isBlocked, withOfferedClues } from "../work/work";

const ASKED_AT_ONCE = 1000;
/** So many failures in a row mean that the model is down, not that a word was hard. */
const FAILURES = 3;

type Progress = { done: number; of: number };

/** Clues for the cards that have none: a built-in card's, or a draft by the server's model. */
export function ClueOffers({ deck, paused }: { deck: OpenDeck; paused: boolean }) {
  const { lang, entries } = deck.work;
  const bare = entries.filter((entry) => entry.card.answer && !entry.card.clues.length && !isBlocked(entry));
  const answers = bare.slice(0, ASKED_AT_ONCE).map(({ card }) => card.answer);
  const [offers, setOffers] = useState({ lang, clues: new Map<string, string[] | undefined>(), canDraft: false });
  const [progress, setProgress] = useState<Progress | null>(null);
  const [failed, setFailed] = useState(0);
  const { run, error } = useTask();
  const stopped = useRef(false);

  const isAsked = offers.lang === lang && answers.every((answer) => offers.clues.has(answer));
  useEffect(() => {
    if (paused || isAsked) return;
    api<Offers>("decks/clues", { body: { lang, cards: answers.map((answer) => ({ answer })) } }).then(
      ({ clues, can_draft }) =>
        setOffers({ lang, clues: new Map(answers.map((answer, at) => [answer, clues[at]])), canDraft: can_draft }),
      () => {},
    );
  }, [isAsked, paused, lang, answers.join("\n")]);
  const stop = () => {
    stopped.current = true;
  };
  useEffect(() => stop, []);

  const builtIn = bare
    .map(({ id, card }) => [id, offers.clues.get(card.answer) ?? []] as const)
    .filter(([, clues]) => clues.length);
  function fill(offered: Iterable<readonly [string, string[]]>) {
    const clues = new Map(offered);
    deck.change((work) => withOfferedClues(work, clues));
  }

  async function draft() {
    let [inARow, failures] = [0, 0];
    stopped.current = false;
    try {
      for (const [done, { id, card }] of bare.entries()) {
        if (stopped.current || inARow === FAILURES) break;
        setProgress({ done, of: bare.length });
        const { clues } = await api<ClueDraft>("decks/draft", { body: { lang, card } });
        if (clues.length) fill([[id, clues]]);
        inARow = clues.length ? 0 : inARow + 1;
        failures += Number(!clues.length);
      }
    } finally {
      setProgress(null);
      setFailed(failures);
      deck.recheck();
    }
  }

  if (progress) {
    return (
      <section class="card stack tight">
        <p role="status">{t.drafting(progress.done + 1, progress.of)}</p>
        <div class="decks-progress">
          <i style={{ width: `${(100 * progress.done) / progress.of}%` }} />
        </div>
        <Button small onClick={stop}>
          {t.stop}
        </Button>
      </section>
    );
  }
  if (!bare.length || !(builtIn.length || offers.canDraft)) return null;
  return (
    <section class="card stack tight">
      <p>{builtIn.length ? t.builtInClues(builtIn.length) : t.bareCards(bare.length)}</p>
      {error && <Notice tone="bad">{explain(error)}</Notice>}
      {failed > 0 && <Notice tone="warn">{t.draftFailed(failed)}</Notice>}
      <div class="row even">
        {builtIn.length > 0 && (
          <Button
            small
            icon="cards"
            onClick={() => {
              fill(builtIn);
              deck.recheck();
            }}
          >
            {t.useBuiltIn}
          </Button>
        )}
        {offers.canDraft && (
          <Button small icon="bot" onClick={() => run(draft)}>
            {t.draftClues}
          </Button>
        )}
      </div>
    </section>
  );
}
