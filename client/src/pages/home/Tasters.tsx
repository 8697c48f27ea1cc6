import { useState } from "preact/hooks";
import type { Taster } from "../../table/contract/taster";

// Found by folder, so that the home page need not load the games themselves.
const TASTERS = Object.values(import.meta.glob<Taster>("../../games/*/Taster.tsx", { eager: true, import: "default" }));

/** What each game is, and an example of the chosen one. */
export function Tasters() {
  const [chosen, choose] = useState(TASTERS[0]);
  return (
    <div class="home-games">
      <div class="row even">
        {TASTERS.map((taster) => (
          <button key={taster.words.name} type="button" aria-pressed={taster === chosen} onClick={() => choose(taster)}>
            <taster.Art />
            <b class="display">{taster.words.name}</b>
            <small>{taster.words.pitch}</small>
          </button>
        ))}
      </div>
      <div class="home-try">{chosen && <chosen.Try />}</div>
    </div>
  );
}
