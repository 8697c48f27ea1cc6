import "./setup.css";
import { GAME_NAMES, gameOf } from "../../games";
import type { GameName } from "../../protocol";
import { Choice } from "../../ui/Choice";
import { t } from "./strings";

export function GamePicker({ game, onGame }: { game: GameName; onGame: (game: GameName) => void }) {
  const tile = (name: GameName) => {
    const { Art, words } = gameOf(name);
    return (
      <>
        <Art />
        <b class="display">{words.name}</b>
        <small>{words.seats}</small>
      </>
    );
  };
  return (
    <div class="game-picker">
      <Choice
        bare
        look="tiles"
        label={t.game}
        hint={gameOf(game).words.blurb}
        value={game}
        onValue={onGame}
        options={GAME_NAMES.map((name) => [name, tile(name)])}
      />
    </div>
  );
}
