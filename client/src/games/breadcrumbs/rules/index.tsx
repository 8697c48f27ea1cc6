import type { BreadcrumbsReveal } from "../../../protocol";
import { CAST, type Rulebook } from "../../../table/contract/rulebook";
import { Verdict } from "../../../table/pieces/Flip";
import { Podium } from "../../../table/pieces/Podium";
import { Reveal } from "../Reveal";
import { t as game } from "../strings";
import { Trail } from "../Trail";
import { t } from "./strings";

export default (): Rulebook => ({
  steps: [
    { ...t.secret, Example: Secret },
    { ...t.trail, Example: Laid },
    { ...t.clues, Example: Judged },
    { ...t.score, Example: Scored },
    { ...t.end, Example: Standings },
  ],
  readings: t.readings,
});

function Secret() {
  return (
    <div class="answer card framed">
      <p class="eyebrow">{t.yourSecret}</p>
      <p class="display">{t.answer}</p>
      <b>{game.target(2, 4)}</b>
    </div>
  );
}

const Laid = () => <Trail clues={t.laid} />;

function Judged() {
  return (
    <ul class="stack tight">
      {t.judged.map(([clue, why], at) => (
        <li key={clue} class="guess card">
          <Verdict right={!at} />
          <span class="grow">
            <b>{clue}</b>
            <small>{why}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

function Scored() {
  const reveal: BreadcrumbsReveal = {
    answer: t.answer,
    target: 2,
    cluegiver: "p1",
    clues: t.laid,
    guesses: [
      { player: "p2", text: t.answer, right: true, clue: 1, points: 3 },
      { player: "p3", text: t.wrong[0], right: false, clue: 2, points: 0 },
      { player: "p4", text: t.answer, right: true, clue: 3, points: 2 },
      { player: "p5", text: t.wrong[1], right: false, clue: 3, points: 0 },
    ],
    outcome: "hit",
    cluegiver_points: 3,
    ranking: "order",
    illegal_clue: null,
  };
  return <Reveal reveal={reveal} players={CAST} />;
}

function Standings() {
  const best = Object.entries({ p2: 11, p1: 9, p4: 7, p3: 4, p5: -1 });
  const ranking = best.map(([side, score], at) => ({ side, score, place: at + 1, out: null }));
  return <Podium ranking={ranking} players={CAST} winners={["p2"]} />;
}
