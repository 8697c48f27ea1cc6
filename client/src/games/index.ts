import type { GameName } from "../protocol";
import { breadcrumbs } from "./breadcrumbs";
import type { Game } from "./game";
import { indicios } from "./indicios";

const games = {
  breadcrumbs,
  indicios,
} satisfies Record<GameName, unknown>;

export const GAME_NAMES = Object.keys(games) as GameName[];

/** A table's `game` field says which view and options it has, which the type checker cannot follow from here. */
export const gameOf = (name: GameName) => games[name] as unknown as Game;
