import english from "../../i18n/en/games/breadcrumbs/replay";
import { strings } from "../../i18n/strings";
import type { BreadcrumbsView } from "../../protocol";
import type { StepProps } from "../../table/contract/replay";
import { Verdict } from "../../table/pieces/Flip";
import { Scoreboard } from "../../table/pieces/Scoreboard";
import { sideOf } from "../../table/pieces/sides";
import { Reveal } from "./Reveal";
import { t as words } from "./strings";
import { Trail } from "./Trail";

const t = strings(english, import.meta.glob("/src/i18n/*/games/breadcrumbs/replay.ts", { eager: true }));

type Props = StepProps<BreadcrumbsView>;

export function caption({ view, before, players }: Props) {
  const name = (id?: string | null) => sideOf(id, players).name;
  if (view.reveal) {
    if (!before?.reveal) return t.reveal;
    return JSON.stringify(view.reveal) === JSON.stringify(before.reveal) ? null : t.again;
  }
  if (!before) return t.begins(name(view.cluegiver));
  if (view.clues.length > before.clues.length) return t.clue(name(view.cluegiver), view.clues.length);
  return view.guessed?.length === before.guessed?.length ? null : t.guesses(name(view.guessed?.slice(-1)[0]));
}

export function Step({ view, last, players, lang }: Props) {
  const { reveal } = view;
  if (reveal) {
    return (
      <>
        <Reveal reveal={reveal} view={view} players={players} lang={lang} />
        <Scoreboard scores={view.scores} players={players} />
        <Trail clues={reveal.clues} lang={lang} illegal={reveal.illegal_clue} ended />
      </>
    );
  }
  const guesses = last.reveal?.guesses.filter(({ player }) => view.guessed?.includes(player)) ?? [];
  return (
    <>
      <Trail clues={view.clues} lang={lang} writing={!view.clues.length} short={guesses.length > 0} />
      <ol class="stack tight" aria-label={words.guesses}>
        {guesses.map(({ player, text, right, clue }) => (
          <li key={player} class="guess card">
            <Verdict right={right} />
            <span class="grow">{text ? <b lang={lang}>{text}</b> : <i>{words.noGuess}</i>}</span>
            <small>
              {sideOf(player, players).name} · {words.atClue(clue)}
            </small>
          </li>
        ))}
      </ol>
    </>
  );
}
