import "./tv.css";
import type { BreadcrumbsReveal, BreadcrumbsView } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { Scoreboard } from "../../../table/pieces/Scoreboard";
import type { Scores } from "../../../table/pieces/sides";
import { Fit } from "../../../tv/Fit";
import type { Stage } from "../../../tv/stage";
import { Players } from "../Players";
import { Reveal } from "../Reveal";
import { t } from "../strings";
import { Trail } from "../Trail";

type Props = { seat: Seat<BreadcrumbsView> };

export default {
  Show: ({ seat }) => (seat.table.reveal ? <Scoring seat={seat} reveal={seat.table.reveal} /> : <Round seat={seat} />),
  headline({ table, name }) {
    if (table.reveal) return t.revealPrompt;
    if (table.phase === "clue") return t.writing(name(table.cluegiver), table.clues.length + 1);
    return table.last_call ? t.lastCall : t.following(name(table.cluegiver));
  },
  sound: (before, now) => ((now.guessed?.length ?? 0) > (before.guessed?.length ?? 0) ? "guess" : null),
} satisfies Stage<BreadcrumbsView>;

function Round({ seat: { table } }: Props) {
  return (
    <div class="tv-panes tv-trail">
      <Fit most={1.7}>
        <Trail clues={table.clues} lang={table.lang} writing={table.phase === "clue"} short={table.last_call} />
      </Fit>
      <Fit most={1.3}>
        <div class="card stack tight">
          {table.target ? <p class="tv-target">{t.target(table.target, table.guessers?.length ?? 0)}</p> : null}
          <Players table={table} />
        </div>
      </Fit>
    </div>
  );
}

function Scoring({ seat: { table, people }, reveal }: Props & { reveal: BreadcrumbsReveal }) {
  const many = reveal.guesses.length > 3;
  return (
    <div class={many ? "tv-panes tv-followed many" : "tv-panes tv-followed"}>
      <Fit most={many ? 1 : 1.2}>
        <Trail clues={reveal.clues} lang={table.lang} illegal={reveal.illegal_clue} ended />
      </Fit>
      <Fit most={many ? 1.1 : 1.4}>
        <Reveal reveal={reveal} view={table} players={people} lang={table.lang} />
      </Fit>
      <Fit most={many ? 1 : 1.15}>
        <div class="staged" style={{ "--turn": reveal.guesses.length + 2 }}>
          <Scoreboard scores={table.scores} before={scoresBefore(table, reveal)} players={people} />
        </div>
      </Fit>
    </div>
  );
}

/** Worked back from the reveal, so that a screen switched on just now shows the sums too. */
function scoresBefore({ scores, options }: BreadcrumbsView, reveal: BreadcrumbsReveal): Scores {
  const paid = [{ player: reveal.cluegiver, points: reveal.cluegiver_points }, ...reveal.guesses];
  // In the box variant a 0 may have been a 0 before as well.
  const known = paid.filter(({ player }) => options.variant !== "box" || scores[player]);
  return Object.fromEntries(known.map(({ player, points }) => [player, (scores[player] ?? 0) - points]));
}
