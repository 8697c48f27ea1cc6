import { GAME_NAMES, gameOf } from "../../games";
import type { Part, Printable } from "../../table/contract/printable";
import { rulesSheets } from "./RulesSheet";
import { t } from "./strings";

const printables = import.meta.glob<() => Printable>("../../games/*/print/index.tsx", {
  eager: true,
  import: "default",
});

/** The rules, and then what each game has to cut out. A game with no `print/` folder is left out. */
export function allParts(): Part[] {
  const games = GAME_NAMES.flatMap((game) => {
    const printable = printables[`../../games/${game}/print/index.tsx`];
    return printable ? [{ name: gameOf(game).words.name, ...printable() }] : [];
  });
  const rules = { place: 0, label: t.rules, sheets: () => rulesSheets(games) };
  return [rules, ...games.flatMap(({ parts }) => parts)].sort((a, b) => a.place - b.place);
}
