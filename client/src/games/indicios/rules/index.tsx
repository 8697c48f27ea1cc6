import type { IndiciosReveal } from "../../../protocol";
import { CAST, type Rulebook } from "../../../table/contract/rulebook";
import { CLUES_PER_CARD, ClueCard, Stakes } from "../../../table/pieces/ClueCard";
import { Board } from "../Board";
import { Dice } from "../Dice";
import { Reveal } from "../Reveal";
import { t } from "./strings";

export default (): Rulebook => ({
  steps: [
    { ...t.dice, Example: Roll },
    { ...t.card, Example: Card },
    { ...t.points, Example: Solved },
    { ...t.fail, Example: Failed },
    { ...t.board, Example: Race },
  ],
  readings: t.readings,
});

const Roll = () => <Dice dice={{ yellow: 2, blue: 5 }} />;

const Race = () => <Board scores={{ yellow: 237, blue: 184 }} />;

function Card() {
  return (
    <div class="stack tight">
      <ClueCard clues={t.clues} team="yellow" />
      <Stakes shown={4} strikes={1} worth={{ guessers: 6, readers: 4 }} />
    </div>
  );
}

const miss = (text: string, clue: number) => ({ player: "p2", text, right: false, clue, points: 0 });

function Solved() {
  const guesses = [miss(t.wrong[0], 2), { player: "p4", text: t.answer, right: true, clue: 4, points: 6 }];
  const clues = Array.from({ length: CLUES_PER_CARD }, (_, at) => at + 1);
  return (
    <div class="stack">
      <Outcome outcome="solved" solved_at={4} guesses={guesses} points={{ blue: 6, yellow: 4 }} />
      <table class="card">
        <caption class="unseen">{t.payouts}</caption>
        <tbody>
          <Row label={t.clue} cells={clues} />
          <Row label={t.guessers} cells={clues.map((clue) => Math.max(CLUES_PER_CARD - clue, 1))} />
          <Row label={t.readers} cells={clues} />
        </tbody>
      </table>
    </div>
  );
}

function Row({ label, cells }: { label: string; cells: number[] }) {
  return (
    <tr>
      <th scope="row">{label}</th>
      {cells.map((cell, at) => (
        <td key={at}>{cell}</td>
      ))}
    </tr>
  );
}

function Failed() {
  const guesses = t.wrong.map((text, at) => miss(text, at + 2));
  return <Outcome outcome="strikes" solved_at={null} guesses={guesses} points={{ blue: -3, yellow: 10 }} />;
}

function Outcome(ending: Pick<IndiciosReveal, "outcome" | "solved_at" | "guesses" | "points">) {
  const card = { answer: t.answer, clues: t.clues, reading: "yellow", target: null } as const;
  return <Reveal reveal={{ ...card, ...ending }} players={CAST} />;
}
