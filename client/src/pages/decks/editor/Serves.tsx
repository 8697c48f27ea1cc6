import { GAMES } from "../../../games";
import { t } from "../parts/strings";
import { isBlocked, type Work } from "../work/work";

/** How many cards each game could deal. */
export function Serves({ work }: { work: Work }) {
  const sound = work.entries.filter((entry) => !isBlocked(entry));
  const clued = sound.filter(({ card }) => card.clues.length > 0).length;
  const served = Object.values(GAMES).map(
    ({ words, needsClues }) => [words.name, needsClues ? clued : sound.length] as const,
  );
  return (
    <>
      <ul class="decks-serves">
        {served.map(([game, cards]) => (
          <li key={game} class={cards ? "card framed" : "none"}>
            <span class="eyebrow">{game}</span> <b class="display">{cards ? t.cards(cards) : t.cannotServe}</b>
          </li>
        ))}
      </ul>
      {sound.length > 0 &&
        served.map(
          ([game, cards]) =>
            !cards && (
              <p key={game} class="hint">
                {t.needsClues(game)}
              </p>
            ),
        )}
    </>
  );
}
