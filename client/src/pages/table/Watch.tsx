import { useTable } from "../../api/useTable";
import type { PageProps } from "../../browser/address";
import { GAMES } from "../../games";
import { AtTable } from "../../table/frame/AtTable";
import { NoView } from "./NoView";

export default function Watch({ params }: PageProps) {
  const { update, online, refusal, send } = useTable((params.code ?? "").toUpperCase(), null);
  if (!update || refusal) return <NoView refusal={refusal} online={online} />;
  return <AtTable games={GAMES} update={update} online={online} token={null} send={send} />;
}
