import { useEffect, useMemo, useState } from "preact/hooks";
import { Connection, type Intent, type Line } from "./connection";

let firstBuild: string | undefined;

/** Follows a table for as long as the component lives. A null token watches, as a big screen does. */
export function useTable(code: string, token: string | null) {
  const [, redraw] = useState<Line>();
  const connection = useMemo(() => new Connection(code, token, redraw), [code, token]);

  useEffect(() => {
    const wake = () => !document.hidden && connection.open();
    connection.open();
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
    return () => {
      removeEventListener("online", wake);
      document.removeEventListener("visibilitychange", wake);
      connection.close();
    };
  }, [connection]);

  const build = connection.line.update?.build;
  firstBuild ||= build;
  const outdated = Boolean(build) && build !== firstBuild && connection.idle;
  useEffect(() => {
    if (outdated) location.reload();
  }, [outdated]);

  return { ...connection.line, send: (intent: Intent) => connection.send(intent), reopen: () => connection.open() };
}
