/** Paths here have no leading slash: they are relative to the base, which may be a folder such as /juegos/. */
import { signal } from "./signal";

/** What a page is told of its address. */
export type PageProps = { params: Record<string, string>; query: URLSearchParams };

export const here = () => location.pathname + location.search;

export const address = signal(here());

export const urlOf = (path: string) => new URL(path, document.baseURI).href;

export function navigate(path: string, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", urlOf(path));
  address.set(here());
  scrollTo(0, 0);
}

addEventListener("popstate", () => address.set(here()));
