import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "../../api/api";
import { look } from "../../api/screens";
import type { Table } from "../../protocol";

const REFRESH_MS = 4000;

/** One of a room's tables. It asks now and then, because a browser would not hold a line open to each of fifteen. */
export function useGlance(code: string) {
  const [seen, setSeen] = useState<{ table?: Table; error?: ApiError }>();
  useEffect(() => {
    const again = () =>
      look(code).then(
        ({ table }) => setSeen({ table }),
        (error) => setSeen({ error }),
      );
    const timer = setTimeout(again, seen ? REFRESH_MS : 0);
    return () => clearTimeout(timer);
  }, [code, seen]);
  return seen ?? {};
}
