import { strings } from "../../i18n/strings";
import { Verdict } from "../../pieces/Flip";
import { sideOf, teamName } from "../../pieces/sides";
import type { IndiciosView } from "../../protocol";
import type { StepProps } from "../replay";
import { Board } from "./Board";
import { ClueCard, Stakes } from "./ClueCard";
import { Reveal } from "./Reveal";
import { t as words } from "./strings";

const t = strings({
  en: {
    begins: (team: string) => `${team} reads`,
    clue: (n: number) => `Clue ${n}`,
    wrong: "A wrong answer",
    reveal: "The card is turned over",
    again: "After a vote, the card is scored again",
    undone: "The reader takes that back",
  },
  es: {
    begins: (team) => `${team} lee`,
    clue: (n) => `Pista ${n}`,
    wrong: "Una respuesta fallida",
    reveal: "Se descubre la carta",
    again: "Tras votar, la carta se puntúa de nuevo",
    undone: "Quien lee rectifica",
  },
});

type Props = StepProps<IndiciosView>;

export function caption({ view, before }: Props) {
  if (view.reveal) {
    if (!before?.reveal) return t.reveal;
    return JSON.stringify(view.reveal) === JSON.stringify(before.reveal) ? null : t.again;
  }
  if (!view.clues.length) return null;
  // A card that was voided is followed by another in the same round.
  if (!before || before.clues[0] !== view.clues[0]) return t.begins(teamName(view.reading ?? ""));
  if (view.clues.length > before.clues.length) return t.clue(view.clues.length);
  if (view.strikes > before.strikes) return t.wrong;
  return before.reveal || view.strikes < before.strikes || view.clues.length < before.clues.length ? t.undone : null;
}

export function Step({ view, players, lang }: Props) {
  const { reveal, clues } = view;
  if (reveal) {
    return (
      <>
        <Reveal reveal={reveal} players={players} lang={lang} />
        <Board scores={view.scores} />
        <ClueCard clues={reveal.clues.length ? reveal.clues : clues} shown={clues.length} lang={lang} ended />
      </>
    );
  }
  return (
    <>
      <Stakes shown={clues.length} strikes={view.strikes} worth={view.worth} />
      <ClueCard clues={clues} team={view.reading} lang={lang} />
      <ol class="stack tight" aria-label={words.answers}>
        {view.answers?.map(({ player, text, right, clue }, at) => (
          <li key={at} class="guess card">
            <Verdict right={right} />
            <span class="grow">{text ? <b lang={lang}>{text}</b> : <i>{words.saidAloud}</i>}</span>
            <small>
              {player && `${sideOf(player, players).name} · `}
              {words.atClue(clue)}
            </small>
          </li>
        ))}
      </ol>
      <Board scores={view.scores} />
    </>
  );
}
