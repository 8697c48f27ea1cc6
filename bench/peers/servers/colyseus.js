// Breadcrumbs on Colyseus, in memory, the way it is meant to be used: a schema sent as binary deltas, here after every
// move. Secrets stay out of the schema and go to the Cluegiver as messages.
import { createRequire } from "node:module";
import { deal, isRight, points, SEATS } from "./rules.js";

const require = createRequire(import.meta.url);
const { Room, Server } = require("@colyseus/core");
const { schema } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");

const Player = schema({ name: "string", score: "int16", guessed: "boolean", done: "boolean" });
const Guess = schema({ seat: "uint8", text: "string", right: "boolean" });
const State = schema({
  phase: "string",
  cluegiver: "uint8",
  deadline: "float64",
  players: [Player],
  clues: ["string"],
  answer: "string",
  target: "uint8",
  revealed: [Guess],
});

class Breadcrumbs extends Room {
  maxClients = SEATS;

  onCreate() {
    this.state = new State();
    this.patchRate = null;
    for (const move of ["clue", "guess", "wait", "continue"]) {
      this.onMessage(move, (client, text) => {
        if (this[move](client.userData, this.state.players[client.userData], text) !== false) this.broadcastPatch();
      });
    }
  }

  onJoin(client, { name }) {
    client.userData = this.state.players.length;
    this.state.players.push(new Player({ name, score: 0, guessed: false, done: false }));
    if (this.state.players.length === SEATS) this.newRound(0);
    this.broadcastPatch();
  }

  newRound(cluegiver) {
    Object.assign(this, deal(Math.random), { guesses: [] });
    Object.assign(this.state, { cluegiver, answer: "", target: 0 });
    this.state.clues.clear();
    this.state.revealed.clear();
    for (const player of this.state.players) player.guessed = false;
    this.clients[cluegiver].send("secret", { secret: this.secret, target: this.target });
    this.step("clue");
  }

  step(phase) {
    Object.assign(this.state, { phase, deadline: Date.now() + 45_000 });
    for (const player of this.state.players) player.done = false;
  }

  clue(seat, _player, text) {
    if (this.state.phase !== "clue" || seat !== this.state.cluegiver || this.state.clues.includes(text)) return false;
    this.state.clues.push(text);
    this.step("guess");
  }

  guess(seat, player, text) {
    if (this.state.phase !== "guess" || seat === this.state.cluegiver || player.guessed) return false;
    player.guessed = true;
    this.guesses.push({ seat, text, right: isRight(text, this.secret) });
    this.clients[this.state.cluegiver].send("guess", this.guesses.at(-1));
    this.moveOn();
  }

  wait(seat, player) {
    if (this.state.phase !== "guess" || seat === this.state.cluegiver || player.guessed || player.done) return false;
    player.done = true;
    this.moveOn();
  }

  continue(_seat, player) {
    if (this.state.phase !== "reveal" || player.done) return false;
    player.done = true;
    if (this.state.players.every(({ done }) => done)) this.newRound((this.state.cluegiver + 1) % SEATS);
  }

  moveOn() {
    const { state, guesses } = this;
    if (guesses.length === SEATS - 1) {
      for (const [seat, paid] of points(state.cluegiver, this.target, guesses).entries()) {
        state.players[seat].score += paid;
      }
      Object.assign(state, { answer: this.secret, target: this.target });
      state.revealed.push(...guesses.map((guess) => new Guess(guess)));
      this.step("reveal");
    } else if (state.players.filter(({ guessed, done }) => guessed || done).length === SEATS - 1) {
      this.step("clue");
    }
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("breadcrumbs", Breadcrumbs);
await server.listen(0, "127.0.0.1");
console.log(`ready at http://127.0.0.1:${transport.server.address().port}/`);
