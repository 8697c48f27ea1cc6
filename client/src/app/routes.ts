import type { ComponentType } from "preact";
import type { PageProps } from "../browser/address";

export type Loader = () => Promise<{ default: ComponentType<PageProps> }>;

/** One line a page. `:name` matches a segment and arrives in `params`. */
export const routes: Record<string, Loader> = {
  "": () => import("../pages/home/Home"),
  new: () => import("../pages/new/New"),
  daily: () => import("../pages/daily/Daily"),
  "daily/archive": () => import("../pages/daily/Archive"),
  "run/:id": () => import("../pages/run/Run"),
  decks: () => import("../pages/decks/Decks"),
  "decks/:id": () => import("../pages/decks/Deck"),
  print: () => import("../pages/print/Print"),
  "t/:code": () => import("../pages/table/Table"),
  "watch/:code": () => import("../pages/table/Watch"),
  host: () => import("../pages/host/Host"),
  groups: () => import("../pages/groups/start/Groups"),
  "g/:code": () => import("../pages/groups/Group"),
  "report/:code": () => import("../pages/groups/report/Report"),
  rules: () => import("../pages/rules/Rules"),
  tv: () => import("../pages/tv/Tv"),
  "tv/:code": () => import("../pages/tv/Tv"),
  tables: () => import("../pages/tables/Tables"),
  me: () => import("../pages/me/Me"),
  leaderboard: () => import("../pages/leaderboard/Leaderboard"),
  "replay/:id": () => import("../pages/replay/Replay"),
};
