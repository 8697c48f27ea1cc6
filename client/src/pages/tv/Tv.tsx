import type { PageProps } from "../../app/routes";
import { common } from "../../i18n/common";
import { useTable } from "../../net/useTable";
import { t } from "../../table/strings";
import { Display } from "../../tv/Display";
import { Loading } from "../../ui/Empty";
import { AskCode } from "./AskCode";

export default function Tv({ params }: PageProps) {
  return params.code ? <Tuned code={params.code.toUpperCase()} /> : <AskCode />;
}

function Tuned({ code }: { code: string }) {
  const { update, online, refusal } = useTable(code, null);
  if (refusal) return <AskCode refusal={refusal} />;
  if (update) return <Display update={update} online={online} />;
  return (
    <main class="tv tv-tuning">
      <Loading label={online ? common.loading : t.reconnecting} />
    </main>
  );
}
