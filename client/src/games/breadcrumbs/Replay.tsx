import { strings } from "../../i18n/strings";
import { Verdict } from "../../pieces/Flip";
import { Scoreboard } from "../../pieces/Scoreboard";
import { sideOf } from "../../pieces/sides";
import type { BreadcrumbsView } from "../../protocol";
import type { StepProps } from "../replay";
import { Reveal } from "./Reveal";
import { t as words } from "./strings";
import { Trail } from "./Trail";

const t = strings({
  en: {
    begins: (name: string) => `${name} lays the trail`,
    clue: (name: string, n: number) => `${name} gives clue ${n}`,
    guesses: (name: string) => `${name} guesses`,
    reveal: "The secret is out",
    again: "After a vote, the round is scored again",
  },
  es: {
    begins: (name) => `${name} deja el rastro`,
    clue: (name, n) => `${name} da la pista ${n}`,
    guesses: (name) => `${name} responde`,
    reveal: "Se descubre el secreto",
    again: "Tras votar, la ronda se puntúa de nuevo",
  },
});

type Props = StepProps<BreadcrumbsView>;

export function caption({ view, before, players }: Props) {
  const name = (id?: string | null) => sideOf(id, players).name;
  if (view.reveal) {
    if (!before?.reveal) return t.reveal;
    return JSON.stringify(view.reveal) === JSON.stringify(before.reveal) ? null : t.again;
  }
  if (!before) return t.begins(name(view.cluegiver));
  if (view.clues.length > before.clues.length) return t.clue(name(view.cluegiver), view.clues.length);
  return view.guessed?.length === before.guessed?.length ? null : t.guesses(name(view.guessed?.at(-1)));
}

export function Step({ view, last, players, lang }: Props) {
  const { reveal } = view;
  if (reveal) {
    return (
      <>
        <Reveal reveal={reveal} players={players} lang={lang} />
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
          <li key={player} class={right ? "guess card right" : "guess card"}>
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
