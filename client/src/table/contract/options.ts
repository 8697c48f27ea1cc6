import type { Game } from "./game";

/** The defaults of the options that every game has. Each game adds its `clock` and its own. */
export const SHARED_DEFAULTS = {
  strict_spelling: false,
  chat: true,
  public: false,
  pace: 0,
  categories: [],
  level: "any",
  region: "",
} satisfies Partial<Game["defaults"]>;
