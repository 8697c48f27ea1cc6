import { useEffect } from "preact/hooks";
import { signal } from "../browser/signal";
import type { ServerInfo } from "../protocol";
import { api } from "./api";

const info = signal<ServerInfo | null>(null);
let asking = false;

/** What this server offers; null until it has said. */
export function useServer(): ServerInfo | null {
  useEffect(() => {
    if (asking) return;
    asking = true;
    api<ServerInfo>("server").then(info.set, () => {
      asking = false;
    });
  }, []);
  return info.use();
}

/** An address for other devices, ending in a slash. The page's own may be `localhost`, which they cannot reach. */
export const useShareBase = () => useServer()?.url ?? document.baseURI;
