import { codeOf } from "../../api/codes";
import { useTable } from "../../api/useTable";
import type { PageProps } from "../../browser/address";
import { GAMES } from "../../games";
import { AtTable } from "../../table/frame/AtTable";
import { Overview } from "../../table/room/Overview";
import { Locked } from "./Locked";
import { NoView } from "./NoView";

export default function Watch({ params }: PageProps) {
  const code = codeOf(params.code);
  const { update, online, refusal, send, reopen } = useTable(code, null);
  if (refusal === "table_locked") return <Locked code={code} onPass={reopen} />;
  if (!update || refusal) return <NoView refusal={refusal} online={online} />;
  return (
    <AtTable games={GAMES} update={update} online={online} token={null} send={send}>
      {update.table.groups?.length ? (seat) => <Overview seat={seat} /> : undefined}
    </AtTable>
  );
}
