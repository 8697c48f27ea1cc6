import "./styles/finale.css";
import { useEffect, useState } from "preact/hooks";
import type { ResultView } from "../protocol";
import type { Seat } from "../table/contract/game";
import { Awards } from "../table/ending/Awards";
import { Nominee } from "../table/ending/Funniest";
import { t as ending } from "../table/ending/strings";
import { Podium } from "../table/pieces/Podium";
import { Fit } from "./Fit";
import { t } from "./strings";

/** The podium's rise and the time to read the last award. Each award adds a beat. */
const BEATS_BEFORE_VOTE = 8;
/** With more places and awards than this, the places under the steps make way for the awards. */
const CROWDED = 10;

/** The podium and the awards, one by one. Then the awards move under the podium, and the vote takes their place. */
export function Finale({ seat, beat }: { seat: Seat; beat: number }) {
  const { table, people } = seat;
  const { result } = table;
  const due = useAfter((BEATS_BEFORE_VOTE + (result?.awards.length ?? 0)) * beat);
  if (!result) return null;
  const voting = due && result.nominees.length > 0;
  const crowded = result.ranking.length + result.awards.length > CROWDED;
  const awards = result.awards.length > 0 && <Awards awards={result.awards} seat={seat} />;
  return (
    <div class={`tv-finale ${voting ? "voting" : ""} ${crowded ? "crowded" : ""}`}>
      <Fit most={1.8}>
        <Podium ranking={result.ranking} players={people} winners={table.winners} />
        {voting && awards}
      </Fit>
      {voting ? <Vote seat={seat} result={result} /> : awards && <Fit most={1.4}>{awards}</Fit>}
    </div>
  );
}

function Vote({ seat, result }: { seat: Seat; result: ResultView }) {
  return (
    <Fit most={1.6}>
      <section class="tv-funniest">
        <h2>
          {ending.funniest} <small>{t.voteOnPhone}</small>
        </h2>
        <ul class="nominees">
          {result.nominees.map((_, at) => (
            <li key={at} class="card" style={{ "--turn": at }}>
              <Nominee seat={seat} result={result} at={at} />
            </li>
          ))}
        </ul>
      </section>
    </Fit>
  );
}

function useAfter(ms: number): boolean {
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return passed || ms === 0;
}
