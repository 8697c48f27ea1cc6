import { useState } from "preact/hooks";
import type { Taster } from "../../table/contract/taster";
import { t } from "./strings";

// Found by folder, so that the home page need not load the games themselves.
const TASTERS = Object.values(import.meta.glob<Taster>("../../games/*/Taster.tsx", { eager: true, import: "default" }));

/** What each game is, and an example of the one that is tapped. */
export function Tasters() {
  const [chosen, choose] = useState<Taster | null>(null);
  return (
    <div class="home-games">
      <div class="row even">
        {TASTERS.map((taster) => (
          <button
            key={taster.words.name}
            type="button"
            aria-expanded={taster === chosen}
            onClick={() => choose(taster === chosen ? null : taster)}
          >
            <taster.Art />
            <b class="display">{taster.words.name}</b>
            <small>{taster.words.pitch}</small>
            <span class="home-invite">{t.tryIt}</span>
          </button>
        ))}
      </div>
      {chosen && (
        <div class="home-try">
          <chosen.Try />
        </div>
      )}
    </div>
  );
}
