import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, api } from "./api";

/** GETs a path, and again when it changes. A null path asks for nothing. */
export function useApi<T>(path: string | null) {
  const [answer, setAnswer] = useState<{ path: string; data?: T; error?: ApiError }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    api<T>(path).then(
      (data) => wanted && setAnswer({ path, data }),
      (error) => wanted && setAnswer({ path, error }),
    );
    return () => {
      wanted = false;
    };
  }, [path, attempt]);
  const current = answer?.path === path ? answer : undefined;
  return { data: current?.data, error: current?.error, reload: () => setAttempt((n) => n + 1) };
}

/** Runs one task at a time, and keeps what it threw for `explain`. */
export function useTask() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError | null>(null);
  async function run(task: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError(null);
    await task().catch(setError);
    running.current = false;
    setBusy(false);
  }
  return { run, busy, error, clear: () => setError(null) };
}
