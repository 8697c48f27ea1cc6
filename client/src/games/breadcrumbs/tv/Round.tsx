import "./round.css";
import { minus } from "../../../i18n/format";
import type { BreadcrumbsView } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { ranked, sideOf } from "../../../table/pieces/sides";
import { Fit } from "../../../tv/Fit";
import { Avatar } from "../../../ui/Avatar";
import { Dots } from "../../../ui/Empty";
import { Icon } from "../../../ui/Icon";
import { t } from "../strings";
import { Crumb, MOST_CLUES } from "../Trail";
import { useSteps } from "./steps";
import { t as tv } from "./strings";

type Props = { seat: Seat<BreadcrumbsView> };

/** A group whose names come to more than this stands without them. */
const MOST_LETTERS = 12;
const FEW = 3;

export function Round({ seat }: Props) {
  const { table, people } = seat;
  const steps = useSteps(table);
  const giver = sideOf(table.cluegiver, people);
  const clue = table.clues.at(-1);
  return (
    <>
      <div class="tv-teller">
        <p>
          <Avatar player={giver} />
          <b>{giver.name}</b>
        </p>
        <div key={table.clues.length} class="tv-speech card">
          <Fit most={clue === undefined ? 3 : 4.4}>
            <p class="display" lang={clue ? table.lang : undefined}>
              {clue === undefined ? <Dots /> : clue || t.saidAloud}
            </p>
          </Fit>
          {table.target ? <b class="tv-target">{t.target(table.target, table.guessers?.length ?? 0)}</b> : null}
        </div>
      </div>
      {clue === undefined ? <LineUp seat={seat} /> : <Path seat={seat} steps={steps} />}
    </>
  );
}

/** Until there is a trail, the stage has room for the scores. */
function LineUp({ seat: { table, people } }: Props) {
  return (
    <div class="tv-ground">
      <Fit most={1.5}>
        <ol class="tv-lineup" translate={false}>
          {ranked(table.scores, people).map(({ side, score }, at) => (
            <li key={side.id} style={{ "--turn": at }}>
              <Avatar player={side} />
              <b class="tv-score display">{minus(score)}</b>
              <b class="tv-name">{side.name}</b>
            </li>
          ))}
        </ol>
      </Fit>
    </div>
  );
}

function Path({ seat, steps }: Props & { steps: Record<string, number> }) {
  const { clues, guessers = [], phase, lang } = seat.table;
  return (
    <div class="tv-ground tv-path">
      <Walkers seat={seat} ids={guessers.filter((id) => !steps[id])} label={tv.holding} />
      <ol class="tv-crumbs" aria-label={t.clues}>
        {Array.from({ length: MOST_CLUES }, (_, at) => (
          <li key={at} class={at < clues.length ? "laid" : "ahead"} aria-hidden={at >= clues.length}>
            <Walkers seat={seat} ids={guessers.filter((id) => steps[id] === at + 1)} label={tv.steppedOn(at + 1)} />
            <Crumb at={at} />
            {at < clues.length - 1 && (
              <Fit top most={1.15}>
                <p class="card" lang={lang}>
                  {clues[at] || t.saidAloud}
                </p>
              </Fit>
            )}
            {at === clues.length && phase === "clue" && <Dots />}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Walkers({ seat: { table, people }, ids, label }: Props & { ids: string[]; label: string }) {
  const walkers = ids.map((id) => sideOf(id, people));
  const named = walkers.length <= FEW && walkers.map(({ name }) => name).join("").length <= MOST_LETTERS;
  return (
    <ul class={walkers.length > FEW ? "tv-walkers many" : "tv-walkers"} aria-label={label}>
      {walkers.map((walker) => (
        <li key={walker.id}>
          <b class={named ? undefined : "unseen"}>{walker.name}</b>
          <Avatar player={walker} />
          {table.guessed?.includes(walker.id) && (
            <span class="tv-locked" role="img" aria-label={t.doing.guessed}>
              <Icon name="lock" />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
