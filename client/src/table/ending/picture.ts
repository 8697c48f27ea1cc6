/** Paints a finished game on a canvas: who won, the podium, the awards and the funniest miss. */
import type { ResultView } from "../../protocol";
import { pictureOf, type Someone, tint } from "../../ui/Avatar";
import type { Seat } from "../contract/game";
import { sideOf } from "../pieces/sides";
import { t as pieces } from "../pieces/strings";
import { whoWon } from "../play/captions";
import { featOf, medalOf, titleOf } from "./Awards";
import { isFunniest } from "./Funniest";
import { t } from "./strings";

type Pen = CanvasRenderingContext2D;
type Line = { kind: string; side: string; detail: string };
/** `room` is the most width that the text may take. */
type Type = { size: number; colour: string; room?: number; plain?: boolean };

const [WIDTH, MARGIN, FLOOR, STEP, ROW] = [1080, 60, 760, 300, 140];
const [STAGE, CREAM, INK, GOLD, RED] = ["#58265f", "#fffaf0", "#2d2018", "#ffd970", "#a83115"];
const RAYS = 24;

export async function paint(canvas: HTMLCanvasElement, seat: Seat, result: ResultView) {
  const lines = linesOf(result);
  await document.fonts.ready;
  Object.assign(canvas, { width: WIDTH, height: FLOOR + lines.length * ROW + 170 });
  const pen = canvas.getContext("2d") as Pen;
  backdrop(pen, canvas.height);
  pen.textAlign = "center";
  write(pen, seat.game.words.name, WIDTH / 2, 90, { size: 46, colour: GOLD });
  write(pen, whoWon(seat), WIDTH / 2, 195, { size: 100, colour: CREAM });
  write(pen, "Pistas", WIDTH / 2, canvas.height - 50, { size: 60, colour: GOLD });
  await podium(pen, seat, result);
  for (const [at, line] of lines.entries()) await award(pen, seat, line, FLOOR + 50 + at * ROW);
}

function linesOf(result: ResultView): Line[] {
  const funniest = result.nominees.filter((_, at) => isFunniest(result, at));
  return [
    ...result.awards.map((won) => ({ ...won, detail: featOf(won) })),
    ...funniest.map(({ player, text, answer }) => ({
      kind: "funniest",
      side: player,
      detail: `${t.quoted(text)} ${t.meant(answer)}`,
    })),
  ];
}

function backdrop(pen: Pen, height: number) {
  box(pen, STAGE, 0, 0, WIDTH, height);
  pen.fillStyle = "#ffffff10";
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = (2 * Math.PI * ray) / RAYS;
    pen.beginPath();
    pen.moveTo(WIDTH / 2, FLOOR / 2);
    pen.arc(WIDTH / 2, FLOOR / 2, 2 * height, angle, angle + Math.PI / RAYS);
    pen.fill();
  }
}

async function podium(pen: Pen, { people }: Seat, { ranking }: ResultView) {
  const steps = ranking.filter(({ out }) => !out).slice(0, 3);
  const columns = steps.length > 2 ? [0, -1, 1] : steps.length > 1 ? [0.5, -0.5] : [0];
  for (const [at, { side, place, score }] of steps.entries()) {
    const who = sideOf(side, people);
    const [x, top] = [WIDTH / 2 + (columns[at] ?? 0) * (STEP + 20), FLOOR - 290 + place * 45];
    const { fill, onFill } = coloursOf(who);
    box(pen, fill, x - STEP / 2, top, STEP, FLOOR - top);
    write(pen, String(place), x, top + 80, { size: 76, colour: onFill });
    write(pen, pieces.points(score), x, top + 128, { size: 38, colour: onFill, room: STEP });
    write(pen, who.name, x, top - 18, { size: 46, colour: CREAM, room: STEP });
    await face(pen, who, x, top - 168, 100);
  }
  box(pen, CREAM, MARGIN, FLOOR, WIDTH - 2 * MARGIN, 10);
}

async function award(pen: Pen, { people }: Seat, { kind, side, detail }: Line, top: number) {
  const who = sideOf(side, people);
  box(pen, CREAM, MARGIN, top, WIDTH - 2 * MARGIN, ROW - 16);
  await stamp(pen, medalOf(kind), MARGIN + 16, top + 8, 100, 109);
  await face(pen, who, WIDTH - MARGIN - 66, top + 62, 50);
  pen.textAlign = "left";
  write(pen, `${titleOf(kind)}: ${who.name}`, MARGIN + 134, top + 56, { size: 44, colour: RED, room: 690 });
  write(pen, detail, MARGIN + 134, top + 100, { size: 34, colour: INK, room: 690, plain: true });
}

async function face(pen: Pen, who: Someone, x: number, y: number, radius: number) {
  const { fill, onFill } = coloursOf(who);
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.textAlign = "center";
  if (who.initials) write(pen, who.initials, x, y + radius / 3, { size: radius, colour: onFill });
  await stamp(pen, pictureOf(who), x - radius, y - radius, 2 * radius, 2 * radius);
}

/** The style sheet has the colours. */
function coloursOf(who: Someone) {
  const sample = document.body.appendChild(Object.assign(document.createElement("i"), { className: tint(who) }));
  const style = getComputedStyle(sample);
  const colours = { fill: style.getPropertyValue("--fill"), onFill: style.getPropertyValue("--on-fill") };
  sample.remove();
  return colours;
}

/** A drawing that cannot be fetched is left out. */
async function stamp(pen: Pen, src: string | undefined, x: number, y: number, width: number, height: number) {
  if (!src) return;
  const image = Object.assign(new Image(), { src });
  await image.decode().then(
    () => pen.drawImage(image, x, y, width, height),
    () => {},
  );
}

function box(pen: Pen, colour: string, x: number, y: number, width: number, height: number) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

/** A line that is too long for its room is set smaller. */
function write(pen: Pen, text: string, x: number, y: number, { size, colour, room = WIDTH - 2 * MARGIN, plain }: Type) {
  const font = (pixels: number) => (plain ? `600 ${pixels}px Figtree` : `800 ${pixels}px Fraunces`);
  pen.font = font(size);
  pen.font = font(size * Math.min(1, room / pen.measureText(text).width));
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}
