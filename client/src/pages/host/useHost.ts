import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, api, type Call } from "../../api/api";
import type { HostChange, HostState } from "../../protocol";

const EVERY_MS = 1000;

/** The server as its host sees it. The key comes after the `#`, which browsers send to nobody. */
export function useHost() {
  const [state, setState] = useState<HostState>();
  const [error, setError] = useState<ApiError>();
  const latest = useRef(0);
  async function ask(call?: Call) {
    const number = ++latest.current;
    try {
      const answer = await api<HostState>("host", { ...call, headers: { "Pistas-Host-Key": location.hash.slice(1) } });
      if (number !== latest.current || !answer) return;
      setState(answer);
      setError(undefined);
    } catch (refusal) {
      if ((refusal as ApiError).code !== "bad_request") setError(refusal as ApiError);
    }
  }
  useEffect(() => {
    ask();
    const timer = setInterval(ask, EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return { state, error, change: (body: HostChange) => ask({ body }), stop: () => ask({ method: "DELETE" }) };
}
