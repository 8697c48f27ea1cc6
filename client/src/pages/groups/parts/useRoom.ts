import { useEffect } from "preact/hooks";
import { useTable } from "../../../api/useTable";
import { navigate } from "../../../browser/address";

/** Follows a group's room. The table's own page is the one that deals with a seat that has been lost. */
export function useRoom(code: string, token: string) {
  const line = useTable(code, token);
  const lost = Boolean(line.refusal || line.update?.gone);
  useEffect(() => {
    if (lost) navigate(`t/${code}`, { replace: true });
  }, [lost]);
  return line;
}
