import type { VNode } from "preact";
import type { Printable } from "../../../table/contract/printable";
import { Answer, laidOut, type WholeCard } from "../../../ui/paper/cards";
import { BoardSheet } from "./BoardSheet";
import { t } from "./strings";

/** A card with more text than this would need tiny type, so its deck is printed four to a sheet. */
const WORDY = 900;

const isBrief = ({ clues }: WholeCard) => clues.length <= 3 && clues.join("").length <= 120;
const hasClues = (card: WholeCard) => card.clues.length > 0;

/** On paper nobody does the sum, so the clues of a short card bear the numbers that they score as. */
const scoresAs = (clue: number, of: number) => Math.ceil((5 * (2 * clue - 1)) / of);

export default (): Printable => ({
  rules: t.rules,
  parts: [
    {
      place: 1,
      label: t.cards,
      sheets: ({ pool, amount, lang, inDeckOrder }) =>
        cluedSheets(inDeckOrder(pool.filter(hasClues).slice(0, amount)), lang),
      warning: ({ pool }) => (pool.some(hasClues) ? null : t.noClues),
    },
    { place: 2, label: t.board, sheets: () => [<BoardSheet key="board" />] },
  ],
});

function cluedSheets(cards: WholeCard[], lang: string): VNode[] {
  const across = cards.some(({ clues }) => clues.join("").length > WORDY) ? 2 : 3;
  const faces = cards.map((card, at) => (
    <div key={at} class={across === 2 ? "print-card large" : "print-card"}>
      <div class="print-face print-clued">
        <p class="print-label">
          <span lang={lang}>{card.category}</span>
          <span>Indicios</span>
        </p>
        <ol lang={lang} class={isBrief(card) ? "brief" : undefined}>
          {card.clues.map((clue, n) => (
            <li key={n}>
              <b>{scoresAs(n + 1, card.clues.length)}</b>
              <span>{clue}</span>
            </li>
          ))}
        </ol>
        <Answer card={card} lang={lang} />
      </div>
    </div>
  ));
  return laidOut("clued", faces, across, across);
}
