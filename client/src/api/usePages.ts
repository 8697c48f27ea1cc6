import { useEffect, useState } from "preact/hooks";
import { type ApiError, api } from "./api";

/**
 * A list whose answers end in `next`. With `everyMs`, the pages on show are fetched again while the tab is seen,
 * and a failure leaves them there.
 */
export function usePages<T extends { next: string | null }>(path: string, everyMs?: number) {
  const [held, setHeld] = useState<{ path: string; pages: T[]; error?: ApiError }>();
  const [wanted, setWanted] = useState({ path, pages: 1 });
  const current = held?.path === path ? held : undefined;
  const count = wanted.path === path ? wanted.pages : 1;

  useEffect(() => {
    let live = true;
    let timer: ReturnType<typeof setTimeout>;
    let shown = current?.pages ?? [];
    async function fill(kept: T[]) {
      const pages = [...kept];
      try {
        while (pages.length < count && pages[pages.length - 1]?.next !== null) {
          const after = pages[pages.length - 1]?.next;
          pages.push(await api<T>(after ? `${path}${path.includes("?") ? "&" : "?"}after=${after}` : path));
        }
        shown = pages;
        if (live) setHeld({ path, pages });
      } catch (error) {
        if (live) setHeld({ path, pages: shown, error: error as ApiError });
      }
      again();
    }
    function again() {
      if (live && everyMs) timer = setTimeout(() => (document.hidden ? again() : fill([])), everyMs);
    }
    fill(shown.slice(0, count));
    return () => {
      live = false;
      clearTimeout(timer);
    };
  }, [path, wanted]);

  const pages = current?.pages.length ? current.pages : undefined;
  const more = () => setWanted({ path, pages: (pages?.length ?? 0) + 1 });
  return { pages, error: current?.error, more, hasMore: Boolean(pages?.[pages.length - 1]?.next) };
}

export type Pages = Omit<ReturnType<typeof usePages>, "pages"> & { pages?: unknown[] };
