import { useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Empty } from "../../../ui/Empty";
import { Field } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { describe, placeOf } from "../parts/faults";
import { t } from "../parts/strings";
import { type Entry, isBlocked, search, type Work } from "../work/work";

const PER_PAGE = 20;

type Filter = keyof typeof t.filters;

export function CardList({ work, onOpen }: { work: Work; onOpen: (entry: Entry) => void }) {
  const { entries, lang, unlisted } = work;
  const [query, setQuery] = useState("");
  const [chosen, setFilter] = useState<Filter>("all");
  const [turned, setPage] = useState(1);
  const top = useRef<HTMLUListElement>(null);
  const groups = useMemo(() => {
    const advice = entries.filter(({ faults }) => faults.some(({ blocking }) => !blocking));
    return {
      all: entries,
      blocked: entries.filter(isBlocked),
      advice,
      review: entries.filter(({ toReview }) => toReview),
    };
  }, [entries]);
  const filters = (["all", "blocked", "review", "advice"] as const).filter((name) => groups[name].length);
  const filter = filters.includes(chosen) ? chosen : "all";
  const found = useMemo(() => search(groups[filter], query), [groups, filter, query]);
  const pages = Math.ceil(found.length / PER_PAGE);
  const page = Math.max(Math.min(turned, pages), 1);
  const numbers = useMemo(() => Array.from({ length: pages }, (_, at) => <option key={at}>{at + 1}</option>), [pages]);

  function turn(to: number) {
    setPage(to);
    top.current?.scrollIntoView();
  }

  if (!entries.length) return <Empty>{t.noCards}</Empty>;
  return (
    <>
      {(entries.length > PER_PAGE / 2 || query) && (
        <Field
          bare
          type="search"
          label={t.search}
          placeholder={t.search}
          value={query}
          onValue={(typed) => {
            setQuery(typed);
            setPage(1);
          }}
        />
      )}
      {filters.length > 1 && (
        <Choice
          bare
          look="chips"
          label={t.show}
          value={filter}
          options={filters.map((name) => [name, `${t.filters[name]} · ${groups[name].length}`])}
          onValue={(name) => {
            setFilter(name);
            setPage(1);
          }}
        />
      )}
      <p class="unseen" role="status">
        {t.cards(found.length)}
      </p>
      {found.length ? (
        <ul ref={top} class="list card decks-cards">
          {found.slice((page - 1) * PER_PAGE, page * PER_PAGE).map((entry) => (
            <li key={entry.id}>
              <Line entry={entry} lang={lang} onClick={() => onOpen(entry)} />
            </li>
          ))}
        </ul>
      ) : (
        <Empty>{t.noMatch}</Empty>
      )}
      {pages > 1 && (
        <div class="row center decks-pages">
          <IconButton icon="back" label={t.previous} disabled={page === 1} onClick={() => turn(page - 1)} />
          <select aria-label={t.page} value={page} onChange={(event) => turn(Number(event.currentTarget.value))}>
            {numbers}
          </select>
          {t.of(pages)}
          <IconButton icon="next" label={t.next} disabled={page === pages} onClick={() => turn(page + 1)} />
        </div>
      )}
      {unlisted > 0 && <p class="hint center">{t.unlisted(unlisted)}</p>}
    </>
  );
}

function Line({ entry, lang, onClick }: { entry: Entry; lang: string; onClick: () => void }) {
  const { card, faults, toReview } = entry;
  const about = [placeOf(entry), card.category, ...card.accept].filter(Boolean).join(" · ");
  return (
    <button type="button" class="decks-card" onClick={onClick}>
      <span class="row">
        <span class="grow">
          {card.answer ? (
            <b class="display clip" lang={lang}>
              {card.answer}
            </b>
          ) : (
            <i>{t.noAnswer}</i>
          )}
          {card.clues.length === 1 && (
            <span class="clip" lang={lang}>
              {card.clues[0]}
            </span>
          )}
          {about && <span class="hint clip">{about}</span>}
        </span>
        {toReview ? (
          <span class="tag tint-yellow">{t.filters.review}</span>
        ) : (
          card.clues.length > 1 && <span class="tag good">{t.clues(card.clues.length)}</span>
        )}
        <Icon name="pencil" />
      </span>
      <Faults faults={faults.slice(0, 3)} />
    </button>
  );
}

export function Faults({ faults }: Pick<Entry, "faults">) {
  return (
    <>
      {faults.map((fault) => (
        <span key={fault} class={fault.blocking ? "notice bad" : "notice warn"}>
          <Icon name={fault.blocking ? "warn" : "bulb"} />
          <span class="grow">{describe(fault)}</span>
        </span>
      ))}
    </>
  );
}
