import type { IndiciosView } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { Missed, Stakes } from "../../../table/pieces/ClueCard";
import { t as pieces } from "../../../table/pieces/strings";
import { Fit } from "../../../tv/Fit";
import { Avatar } from "../../../ui/Avatar";
import { common } from "../../../ui/common";
import { Dice } from "../Dice";
import { guessingTeam } from "../moments";
import { t } from "./strings";

type Props = { seat: Seat<IndiciosView> };

const MOST_FACES = 6;
const [LETTERS_A_LINE, MOST_LINES] = [34, 9];

/** The newest clue fills the stage, over the earlier ones and beside what is at stake. */
export function Card({ seat }: Props) {
  const { clues, lang, round, dice, reader } = seat.table;
  const earlier = clues.slice(0, -1);
  return (
    <div class="tv-panes tv-card">
      <div class="tv-column">
        {clues.length ? (
          <div key={clues.length} class="tv-hero card framed">
            <b class="tv-number display" aria-hidden="true">
              {clues.length}
            </b>
            <Fit most={4}>
              <p class="display" lang={lang}>
                {clues.at(-1) || pieces.madeUp}
              </p>
            </Fit>
            <small>{t.reads(seat.name(reader))}</small>
          </div>
        ) : (
          <div class="card-back display" aria-hidden="true">
            <span>?</span>
          </div>
        )}
        {round === 1 && dice && !earlier.length && <Dice dice={dice} />}
        {earlier.length > 0 && (
          <div class="tv-earlier" style={{ "--lines": linesFor(earlier) }}>
            <Fit most={1.15}>
              <ol class="tv-clues" aria-label={pieces.clues}>
                {earlier.map((clue, at) => (
                  <li key={at}>
                    <b class="display">{at + 1}</b>
                    <span lang={lang}>{clue || pieces.madeUp}</span>
                  </li>
                ))}
              </ol>
            </Fit>
          </div>
        )}
      </div>
      <Fit most={1.15}>
        <AtStake seat={seat} />
      </Fit>
    </div>
  );
}

/** About how many lines these take, in two columns. */
function linesFor(clues: readonly string[]): number {
  const lines = clues.map((clue) => Math.ceil((clue || pieces.madeUp).length / LETTERS_A_LINE));
  const rows = lines.map((own, at) => (at % 2 ? 0 : Math.max(own, lines[at + 1] ?? 0)));
  return Math.min(
    rows.reduce((sum, row) => sum + row),
    MOST_LINES,
  );
}

function AtStake({ seat: { table, name } }: Props) {
  const { worth, captain } = table;
  const team = guessingTeam(table);
  const members = table.players.filter((player) => table.guessers?.includes(player.id));
  const wrong = table.answers?.filter(({ text }) => text) ?? [];
  return (
    <section class={`tv-stake card tint-${team}`}>
      <p class="tv-huddle">
        {members.slice(0, MOST_FACES).map((member) => (
          <Avatar key={member.id} player={member} />
        ))}
      </p>
      <b>{table.options.spoken ? t.callOut : captain ? t.answers(name(captain)) : t.anyone}</b>
      {worth && (
        <p class="tv-worth">
          <b key={worth.guessers} class="display">
            +{worth.guessers}
          </b>
          <b>{t.ifNow}</b>
          {t.toRivals(worth.readers, common[table.reading ?? team])}
        </p>
      )}
      <Stakes shown={table.clues.length} of={table.clue_count} strikes={table.strikes} />
      {wrong.length > 0 && (
        <ul class="tv-wrong" aria-label={t.wrong}>
          {wrong.map((answer) => (
            <li key={answer.text}>
              <Missed answer={answer} lang={table.lang} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
