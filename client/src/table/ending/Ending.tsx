import { useState } from "preact/hooks";
import type { ResultView } from "../../protocol";
import { Button } from "../../ui/Button";
import { onDemand } from "../../ui/onDemand";
import type { Seat } from "../contract/game";
import { Awards } from "./Awards";
import { Funniest } from "./Funniest";
import { ScoreChart } from "./ScoreChart";
import { t } from "./strings";

const Recap = onDemand(async () => (await import("./Recap")).Recap);

/** What follows the podium on a phone. */
export function Ending({ seat, result }: { seat: Seat; result: ResultView }) {
  const [sharing, setSharing] = useState(false);
  return (
    <>
      {result.nominees.length > 0 && <Funniest seat={seat} result={result} />}
      {result.awards.length > 0 && <Awards awards={result.awards} seat={seat} />}
      <Button icon="share" onClick={() => setSharing(true)}>
        {t.recap}
      </Button>
      <ScoreChart history={result.progress} players={seat.people} />
      {sharing && <Recap seat={seat} result={result} onClose={() => setSharing(false)} />}
    </>
  );
}
