import type { VNode } from "preact";
import type { Printable } from "../../../table/contract/printable";
import { Answer, laidOut, type WholeCard } from "../../../ui/paper/cards";
import { t } from "./strings";

const TARGETS = [1, 2, 3, 4, 5, 6];

export default (): Printable => ({
  rules: t.rules,
  parts: [
    {
      place: 3,
      label: t.secrets,
      // From the other end of the shuffle, so that one game does not spoil the other.
      sheets: ({ pool, amount, lang, inDeckOrder }) => secretSheets(inDeckOrder(pool.slice(-amount)), lang),
    },
  ],
});

/** The secrets, and one sheet of targets: a target of n needs the Cluegiver and n + 1 Guessers. */
function secretSheets(cards: WholeCard[], lang: string): VNode[] {
  const secrets = cards.map((card, at) => (
    <div key={at} class="print-card">
      <div class="print-face print-secret">
        <p class="print-label">
          <span lang={lang}>{card.category}</span>
          <span>{t.secret}</span>
        </p>
        <Answer card={card} lang={lang} />
        <span class="print-crumbs" />
      </div>
    </div>
  ));
  const targets = TARGETS.flatMap((n) => [n, n, n]).map((n, at) => (
    <div key={at} class="print-card">
      <div class="print-face print-target">
        <p class="print-label">
          <span>{t.players(n + 2)}</span>
          <span>{t.target}</span>
        </p>
        <p>
          <b class="display">{n}</b> {t.mustGetIt(n)}
        </p>
      </div>
    </div>
  ));
  return [...laidOut("secrets", secrets, 3, 6), ...laidOut("targets", targets, 3, 6)];
}
