import { useEffect } from "preact/hooks";
import { signal } from "../browser/signal";
import type { ServerInfo } from "../protocol";
import { api } from "./api";

const REFRESH_MS = 20_000;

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
export function useShareBase(): string {
  const server = useServer();
  // The host of a laptop may share it, or choose another network, while an invite is on show.
  const mayMove = server?.local || server?.shared;
  useEffect(() => {
    if (!mayMove) return;
    const refresh = () => api<ServerInfo>("server").then(info.set, () => {});
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener("focus", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", refresh);
    };
  }, [mayMove]);
  return server?.url ?? document.baseURI;
}
