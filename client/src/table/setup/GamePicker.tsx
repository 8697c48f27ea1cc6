import "./setup.css";
import type { GameName } from "../../protocol";
import { Choice } from "../../ui/Choice";
import type { Games } from "../contract/game";
import { t } from "./strings";

type Props = { games: Games; game: GameName; onGame: (game: GameName) => void };

export function GamePicker({ games, game, onGame }: Props) {
  const tile = (name: GameName) => {
    const { Art, words } = games[name];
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
        hint={games[game].words.blurb}
        value={game}
        onValue={onGame}
        options={(Object.keys(games) as GameName[]).map((name) => [name, tile(name)])}
      />
    </div>
  );
}
