/** Sheets of cards. Sizes are in millimetres, within what both A4 and Letter can print. */
import type { VNode } from "preact";
import english from "../../i18n/en/decks/paper";
import { strings } from "../../i18n/strings";
import type { Card } from "../../protocol";

const t = strings(english, import.meta.glob("/src/i18n/*/decks/paper.ts", { eager: true }));

export type WholeCard = Card & Required<Pick<Card, "accept" | "category" | "clues">>;

const [WIDTH, HEIGHT, MARGIN] = [177, 243, 5];
const SMALLEST_SCALE = 0.3;
/** A browser that cannot hyphenate a long word shrinks it this far before it breaks it with no hyphen. */
const SMALLEST_FOR_A_WORD = 0.5;

export function Answer({ card, lang }: { card: WholeCard; lang: string }) {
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

export function laidOut(name: string, faces: VNode[], across: number, down: number): VNode[] {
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
    const overflowWrap = scale < SMALLEST_FOR_A_WORD ? "anywhere" : "normal";
    for (const face of faces) Object.assign(face.style, { fontSize: `${scale}em`, overflowWrap });
    faces = faces.filter((face) => face.scrollHeight > face.clientHeight || face.scrollWidth > face.clientWidth);
  }
}
