import "./styles/finale.css";
import type { Seat } from "../table/contract/game";
import { Awards } from "../table/ending/Awards";
import { Nominee } from "../table/ending/Funniest";
import { t as ending } from "../table/ending/strings";
import { Podium } from "../table/pieces/Podium";
import { Fit } from "./Fit";
import { t } from "./strings";

/** The podium, then the awards one by one, then the vote. */
export function Finale({ seat }: { seat: Seat }) {
  const { table, people } = seat;
  const { result } = table;
  if (!result) return null;
  return (
    <>
      <div class="tv-finale">
        <Fit most={1.8}>
          <Podium ranking={result.ranking} players={people} winners={table.winners} />
        </Fit>
        {result.awards.length > 0 && (
          <Fit most={1.2}>
            <Awards awards={result.awards} seat={seat} />
          </Fit>
        )}
      </div>
      {result.nominees.length > 0 && (
        <section class="tv-funniest staged" style={{ "--turn": result.awards.length + 3 }}>
          <h2>
            {ending.funniest} <small>{t.voteOnPhone}</small>
          </h2>
          <Fit top>
            <ul class="nominees">
              {result.nominees.map((_, at) => (
                <li key={at} class="card">
                  <Nominee seat={seat} result={result} at={at} />
                </li>
              ))}
            </ul>
          </Fit>
        </section>
      )}
    </>
  );
}
