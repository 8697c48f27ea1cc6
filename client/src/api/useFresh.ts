import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiError } from "./api";

/**
 * Fetches a view whenever `key` changes, and again when the player comes back to the tab, where the day may have
 * changed. `take` shows the view that a move gives.
 */
export function useFresh<T>(key: string, fetchView: () => Promise<T>) {
  const [held, hold] = useState<{ key: string; view?: T; error?: ApiError }>();
  const asked = useRef(0);
  async function take(coming: Promise<T>): Promise<T> {
    const question = ++asked.current;
    const view = await coming;
    if (question === asked.current) hold({ key, view });
    return view;
  }
  function reload() {
    const question = asked.current + 1;
    take(fetchView()).catch((error) => {
      if (question === asked.current) hold((before) => (before?.key === key && before.view ? before : { key, error }));
    });
  }
  useEffect(() => {
    const onReturn = () => document.hidden || reload();
    reload();
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, [key]);
  const current = held?.key === key ? held : undefined;
  return { view: current?.view, error: current?.error, reload, take };
}
