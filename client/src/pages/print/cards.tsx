/** Sheets of cards. Sizes are in millimetres, within what both A4 and Letter can print. */
import type { VNode } from "preact";
import type { WholeCard } from "../decks/work";
import { t } from "./strings";

const [WIDTH, HEIGHT, MARGIN] = [177, 243, 5];
/** A card with more text than this would need tiny type, so its deck is printed four to a sheet. */
const WORDY = 900;
const TARGETS = [1, 2, 3, 4, 5, 6];
const SMALLEST_SCALE = 0.3;

export function cluedSheets(cards: WholeCard[], lang: string): VNode[] {
  const across = cards.some(({ clues }) => clues.join("").length > WORDY) ? 2 : 3;
  const faces = cards.map((card, at) => (
    <div key={at} class={across === 2 ? "print-card large" : "print-card"}>
      <div class="print-face print-clued">
        <p class="print-label">
          <span lang={lang}>{card.category}</span>
          <span>Indicios</span>
        </p>
        <ol lang={lang}>
          {card.clues.map((clue, n) => (
            <li key={n}>
              <b>{n + 1}</b>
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

/** The secrets, and one sheet of targets: a target of n needs the Cluegiver and n + 1 Guessers. */
export function secretSheets(cards: WholeCard[], lang: string): VNode[] {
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

function Answer({ card, lang }: { card: WholeCard; lang: string }) {
  return (
    <div class="print-answer">
      <p class="display" lang={lang}>
        {card.answer}
      </p>
      {card.accept.length > 0 && (
        <small>
          {t.also} <span lang={lang}>{card.accept.slice(0, 4).join(" · ")}</span>
        </small>
      )}
    </div>
  );
}

function laidOut(name: string, faces: VNode[], across: number, down: number): VNode[] {
  const each = across * down;
  const lines = (cells: number, length: number) =>
    Array.from({ length: cells + 1 }, (_, n) => MARGIN + (n * length) / cells);
  const [right, bottom] = [WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN];
  const [xs, ys] = [lines(across, WIDTH), lines(down, HEIGHT)];
  const marks = [
    ...xs.map((x) => `M${x} 0v4M${x} ${bottom}v-4`),
    ...ys.map((y) => `M0 ${y}h4M${right} ${y}h-4`),
    ...xs.flatMap((x) => ys.map((y) => `M${x - 1} ${y}h2M${x} ${y - 1}v2`)),
  ].join("");
  return Array.from({ length: Math.ceil(faces.length / each) }, (_, page) => (
    <div key={`${name}${page}`} class="print-grid" style={{ "--across": across, "--down": down }}>
      <svg viewBox={`0 0 ${right} ${bottom}`} aria-hidden="true">
        <path d={marks} />
      </svg>
      {faces.slice(page * each, (page + 1) * each)}
    </div>
  ));
}

/** Makes the type smaller on each card until its text fits. All are measured together, which costs one layout. */
export function shrinkToFit(sheets: HTMLElement) {
  let faces = [...sheets.querySelectorAll<HTMLElement>(".print-face")];
  for (let scale = 1; faces.length && scale > SMALLEST_SCALE; scale *= 0.94) {
    for (const face of faces) face.style.fontSize = `${scale}em`;
    faces = faces.filter((face) => face.scrollHeight > face.clientHeight);
  }
}
