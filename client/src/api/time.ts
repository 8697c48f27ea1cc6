import { useEffect, useState } from "preact/hooks";

let ahead = 0;

/** A phone's own clock may be minutes off, so every update sets it by the server's. */
export function setServerTime(now: number) {
  ahead = now - Date.now();
}

const serverTime = () => Date.now() + ahead;

/** Whole seconds until a server time, never below zero; null when there is none. */
export function useSecondsUntil(time: number | null | undefined): number | null {
  const [, tick] = useState(0);
  const left = time ? Math.max(time - serverTime(), 0) : null;
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(() => tick((n) => n + 1), (left % 1000) + 20);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}
