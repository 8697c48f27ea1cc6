import { useEffect, useState } from "preact/hooks";
import { type ApiError, api, type Call } from "../api";

type Polling = Pick<Call, "token" | "headers"> & {
  everyMs?: number;
  /** It asks again at once when this changes. */
  moment?: unknown;
};

/** GETs a path, and again now and then while the page is in sight. The last answer stays through a failure. */
export function usePolled<T>(path: string | null, { everyMs, moment, ...call }: Polling) {
  const [answer, setAnswer] = useState<{ data?: T; error?: ApiError }>({});
  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    const ask = () =>
      api<T>(path, call).then(
        (data) => wanted && setAnswer({ data }),
        (error) => wanted && setAnswer(({ data }) => ({ data, error })),
      );
    const later = () => {
      if (wanted && everyMs) timer = setTimeout(() => (document.hidden ? later() : ask().then(later)), everyMs);
    };
    ask().then(later);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, everyMs, moment]);
  return answer;
}
