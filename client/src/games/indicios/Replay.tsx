import english from "../../i18n/en/games/indicios/replay";
import { strings } from "../../i18n/strings";
import type { IndiciosView } from "../../protocol";
import type { StepProps } from "../../table/contract/replay";
import { ClueCard, Stakes } from "../../table/pieces/ClueCard";
import { Verdict } from "../../table/pieces/Flip";
import { sideOf, teamName } from "../../table/pieces/sides";
import { Board } from "./Board";
import { Reveal } from "./Reveal";
import { t as words } from "./strings";

const t = strings(english, import.meta.glob("/src/i18n/*/games/indicios/replay.ts", { eager: true }));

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
  if ((view.answers?.length ?? 0) > (before.answers?.length ?? 0)) return t.close;
  return before.reveal || view.strikes < before.strikes || view.clues.length < before.clues.length ? t.undone : null;
}

export function Step({ view, players, lang }: Props) {
  const { reveal, clues } = view;
  if (reveal) {
    return (
      <>
        <Reveal reveal={reveal} scores={view.scores} players={players} lang={lang} />
        <Board scores={view.scores} />
        <ClueCard clues={reveal.clues.length ? reveal.clues : clues} shown={clues.length} lang={lang} ended />
      </>
    );
  }
  return (
    <>
      <Stakes shown={clues.length} of={view.clue_count} strikes={view.strikes} worth={view.worth} />
      <ClueCard clues={clues} team={view.reading} lang={lang} />
      <ol class="stack tight" aria-label={words.answers}>
        {view.answers?.map(({ player, text, right, close, clue }, at) => (
          <li key={at} class="guess card">
            <Verdict right={right} close={close} />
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
