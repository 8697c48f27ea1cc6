// What each table plays. A script yields `[seat, type, text]`, and is told whether the move was taken.
const SEATS = 8;
const CLUES = ["seen by the sea", "tall and thin", "best in the dark", "gulls live nearby", "quite old", "stands alone"];
const WRONG = ["a windmill", "telescope", "the north pole", "is it a submarine?"];
const GUESSES_AT_EACH_CLUE = [2, 2, 3];

/** A round is 26 moves: 3 clues, 7 guesses (right, wrong and mistyped), 8 waits and 8 continues. */
function* breadcrumbsRound(table, cluegiver) {
  const secret = table.secret(cluegiver);
  const clues = [...CLUES];
  const guesses = [WRONG[0], secret, WRONG[1], secret.toLowerCase(), WRONG[2], `${secret}x`, WRONG[3]];
  let remaining = Array.from({ length: SEATS - 1 }, (_, n) => (cluegiver + 1 + n) % SEATS);
  for (const guessing of GUESSES_AT_EACH_CLUE) {
    // A clue that happens to hold the secret is refused, and the next is tried.
    while (!(yield [cluegiver, "clue", clues.shift()]));
    for (const [place, seat] of remaining.entries()) {
      yield place < guessing ? [seat, "guess", guesses.shift()] : [seat, "wait"];
    }
    remaining = remaining.slice(guessing);
  }
  yield* table.ballots();
  for (let seat = 0; seat < SEATS; seat++) yield [seat, "continue"];
}

export function* breadcrumbs(table, hasLobby) {
  if (hasLobby) yield [0, "start"];
  for (let cluegiver = 0; cluegiver < SEATS; cluegiver++) yield* breadcrumbsRound(table, cluegiver);
  if (hasLobby) yield [0, "rematch"];
}

/** A card is 14 moves, and is solved at clue 5, which leaves the teams level until a last card breaks the tie. */
export function* indicios(table) {
  yield [0, "start"];
  for (let view = table.view(0).table; view.phase !== "over"; view = table.view(0).table) {
    const [reader, guesser] = [view.reader, view.awaited[0]].map((id) => Number(id.slice(1)) - 1);
    const level = view.scores.yellow >= view.options.goal;
    for (let clue = 1; clue < (level ? 4 : 5); clue++) yield [guesser, "next_clue"];
    yield [guesser, "guess", "not this one"];
    yield [guesser, "guess", table.secret(reader)];
    for (let seat = 0; seat < SEATS; seat++) yield [seat, "continue"];
  }
  yield [0, "rematch"];
}
