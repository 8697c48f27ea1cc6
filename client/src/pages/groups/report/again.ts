import { api } from "../../../api/api";
import { getDecks, randomId, setDecks } from "../../../browser/identity";
import { GAMES } from "../../../games";
import type { DeckTicket, GameName, ReportWord, Update } from "../../../protocol";
import { noteDeckChosen } from "../../../table/setup/decks";

const MOST_WORDS = 10;

/** The report has the hardest first. A word that everyone got at the first clue needs no second go. */
export const hardestOf = (words: readonly ReportWord[]) =>
  words.filter(({ got, guessers, mean_clue }) => got < guessers || (mean_clue ?? 0) > 1).slice(0, MOST_WORDS);

/** Saves the words as a deck of the host's, and sets the room to play it. */
export async function playAgain(code: string, token: string, words: readonly ReportWord[], name: string) {
  const move = (body: object) => api(`tables/${code}/moves`, { token, body: { id: randomId(), ...body } });
  const { table } = await api<Update>(`tables/${code}`, { token });
  const { lang } = table;
  const cards = words.map(({ card }) => card);
  const { id, key } = await api<DeckTicket>("decks", { body: { name, lang, cards } });
  setDecks([{ id, name, lang, key }, ...getDecks()]);
  const clued = cards.every(({ clues }) => clues?.length);
  const game = [table.game, ...(Object.keys(GAMES) as GameName[])].find((each) => clued || !GAMES[each].needsClues);
  if (table.phase === "over") await move({ type: "rematch" });
  await move({ type: "configure", game, deck: id });
  noteDeckChosen(code, id);
}
