import { here, navigate } from "../browser/address";
import { type Loader, routes } from "./routes";

const basePath = new URL(document.baseURI).pathname;

export function match(pathname: string): { load: Loader; params: Record<string, string> } | null {
  if (!`${pathname}/`.startsWith(basePath)) return null;
  const segments = pathname.slice(basePath.length).split("/").filter(Boolean);
  for (const [pattern, load] of Object.entries(routes)) {
    const parts = pattern.split("/").filter(Boolean);
    const params: Record<string, string> = {};
    const fits = (part: string, at: number) => {
      const segment = segments[at] ?? "";
      if (!part.startsWith(":")) return part === segment.toLowerCase();
      params[part.slice(1)] = segment;
      return true;
    };
    if (parts.length === segments.length && parts.every(fits)) return { load, params };
  }
  return null;
}

addEventListener("click", (event) => {
  const link = (event.target as Element).closest?.("a");
  const special = event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || special || link.target || link.hasAttribute("download") || link.origin !== location.origin) return;
  const samePage = link.pathname + link.search === here();
  if (!match(link.pathname) || (samePage && link.hash)) return;
  event.preventDefault();
  navigate(link.href);
});
