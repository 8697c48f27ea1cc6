import type { PageProps } from "../../app/routes";
import { useTable } from "../../net/useTable";
import { AtTable } from "../../table/AtTable";
import { NoView } from "./NoView";

export default function Watch({ params }: PageProps) {
  const { update, online, refusal, send } = useTable((params.code ?? "").toUpperCase(), null);
  if (!update || refusal) return <NoView refusal={refusal} online={online} />;
  return <AtTable update={update} online={online} token={null} send={send} />;
}
