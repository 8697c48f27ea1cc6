import "./game-mark.css";
import { gameOf } from "../../games";
import type { GameName } from "../../protocol";

export const gameName = (game: string) => gameOf(game as GameName).words.name;

/** A game's picture, small enough to lead a row. */
export function GameMark({ game }: { game: string }) {
  const { Art } = gameOf(game as GameName);
  return (
    <span class="game-mark">
      <Art />
    </span>
  );
}
