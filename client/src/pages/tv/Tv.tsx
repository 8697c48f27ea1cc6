import { useTable } from "../../api/useTable";
import type { PageProps } from "../../browser/address";
import { GAMES } from "../../games";
import { t } from "../../table/strings";
import { Display } from "../../tv/Display";
import type { Stage } from "../../tv/stage";
import { common } from "../../ui/common";
import { Loading } from "../../ui/Empty";
import { AskCode } from "./AskCode";

// Found by folder rather than listed in `games/index.ts`, so that no phone downloads them.
const stages = import.meta.glob<Stage>("../../games/*/tv/index.tsx", { eager: true, import: "default" });

export default function Tv({ params }: PageProps) {
  return params.code ? <Tuned code={params.code.toUpperCase()} /> : <AskCode />;
}

function Tuned({ code }: { code: string }) {
  const { update, online, refusal } = useTable(code, null);
  if (refusal) return <AskCode refusal={refusal} />;
  if (update) {
    const stage = stages[`../../games/${update.table.game}/tv/index.tsx`] as Stage;
    return <Display games={GAMES} stage={stage} update={update} online={online} />;
  }
  return (
    <main class="tv tv-tuning">
      <Loading label={online ? common.loading : t.reconnecting} />
    </main>
  );
}
