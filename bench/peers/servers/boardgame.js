// Breadcrumbs on boardgame.io, in memory. `playerView` hides the secrets.
import { createRequire } from "node:module";
import { deal, isRight, points, SEATS } from "./rules.js";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const round = (cluegiver, random) => ({
  ...deal(random.Number),
  phase: "clue",
  cluegiver,
  clues: [],
  guesses: [],
  done: [],
});

const mayAnswer = (G, seat) => seat !== G.cluegiver && !G.guesses.some((guess) => guess.seat === seat);

function moveOn(G) {
  if (G.guesses.length === SEATS - 1) {
    for (const [seat, paid] of points(G.cluegiver, G.target, G.guesses).entries()) G.scores[seat] += paid;
    Object.assign(G, { phase: "reveal", done: [] });
  } else if (G.guesses.length + G.done.length === SEATS - 1) {
    Object.assign(G, { phase: "clue", done: [] });
  }
}

const moves = {
  clue({ G }, seat, text) {
    if (G.phase !== "clue" || seat !== G.cluegiver || G.clues.includes(text)) return INVALID_MOVE;
    G.clues.push(text);
    G.phase = "guess";
  },
  guess({ G }, seat, text) {
    if (G.phase !== "guess" || !mayAnswer(G, seat)) return INVALID_MOVE;
    G.guesses.push({ seat, text, right: isRight(text, G.secret) });
    moveOn(G);
  },
  wait({ G }, seat) {
    if (G.phase !== "guess" || !mayAnswer(G, seat) || G.done.includes(seat)) return INVALID_MOVE;
    G.done.push(seat);
    moveOn(G);
  },
  continue({ G, random }, seat) {
    if (G.phase !== "reveal" || G.done.includes(seat)) return INVALID_MOVE;
    G.done.push(seat);
    if (G.done.length === SEATS) Object.assign(G, round((G.cluegiver + 1) % SEATS, random));
  },
};

const game = {
  name: "breadcrumbs",
  disableUndo: true,
  setup: ({ random }) => ({ ...round(0, random), scores: Array(SEATS).fill(0) }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: Object.fromEntries(
    Object.entries(moves).map(([name, move]) => [
      name,
      { move: (context, text) => move(context, Number(context.playerID), text), client: false, redact: true },
    ]),
  ),
  playerView: ({ G, playerID }) =>
    G.phase === "reveal" || Number(playerID) === G.cluegiver
      ? G
      : { ...G, secret: null, target: null, guesses: G.guesses.map(({ seat }) => ({ seat })) },
};

// Its `run` hands this straight to `listen`, which is the only way to bind it to loopback.
const address = { host: "127.0.0.1", port: 0 };
const { appServer } = await Server({ games: [game], origins: false }).run({ port: address });
console.log(`ready at http://127.0.0.1:${appServer.address().port}/`);
