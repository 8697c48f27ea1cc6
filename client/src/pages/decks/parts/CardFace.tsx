import type { Card } from "../../../protocol";
import { t } from "./strings";

/** A card as it is played: the clues that are read out, and under them the answer to guess. */
export function CardFace({ card, lang }: { card: Card; lang: string }) {
  const { answer, accept = [], category, clues = [] } = card;
  return (
    <div class="decks-face card framed" lang={lang}>
      {category && <p class="hint">{category}</p>}
      {clues.length > 0 && (
        <ol>
          {clues.map((clue, at) => (
            <li key={at}>{clue}</li>
          ))}
        </ol>
      )}
      <p class="display">{answer || <i>{t.noAnswer}</i>}</p>
      {accept.length > 0 && (
        <p class="hint">
          {t.accept}: {accept.join(" · ")}
        </p>
      )}
    </div>
  );
}
