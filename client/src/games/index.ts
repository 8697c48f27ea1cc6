import type { GameName } from "../protocol";
import type { Games } from "../table/contract/game";
import { breadcrumbs } from "./breadcrumbs";
import { indicios } from "./indicios";

/** In the order in which they are offered. */
const games = {
  breadcrumbs,
  indicios,
} satisfies Record<GameName, unknown>;

export const GAME_NAMES = Object.keys(games) as GameName[];

export const DEFAULT_GAME = GAME_NAMES[0] as GameName;

/** The game that a link asks for, or the default if it names none that exists. */
export const gameNamed = (name: string | null) => GAME_NAMES.find((known) => known === name) ?? DEFAULT_GAME;

/** A table's `game` field says which view and options it has, which the type checker cannot follow from here. */
export const GAMES = games as unknown as Games;

export const gameOf = (name: GameName) => GAMES[name];
