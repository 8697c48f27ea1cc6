// Breadcrumbs on Colyseus, in memory: a schema sent as binary deltas, here after every move. Like ours, it runs a clock
// for each step and acknowledges moves. Secrets go to the Cluegiver as messages, which is the cheapest way. With the
// argument `views` they are in the state behind a StateView, as its manual has it, and so outlast a reconnection.
import { createRequire } from "node:module";
import { deal, isRight, points, SEATS } from "./rules.js";

const require = createRequire(import.meta.url);
const { Room, Server } = require("@colyseus/core");
const { schema, StateView } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");

const VIEWS = process.argv.includes("views");
const STEP_MS = 45_000;

const Player = schema({ name: "string", score: "int16", guessed: "boolean", done: "boolean" });
const Guess = schema({ seat: "uint8", text: "string", right: "boolean" });
const Secrets = schema({ secret: "string", target: "uint8", guesses: [Guess] });
const State = schema({
  phase: "string",
  cluegiver: "uint8",
  deadline: "float64",
  players: [Player],
  clues: ["string"],
  ...(VIEWS && { hidden: { type: Secrets, view: true } }),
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
      this.onMessage(move, (client, { id, text }) => {
        if (this[move](client.userData, this.state.players[client.userData], text) === false) return;
        this.broadcastPatch();
        client.send("ack", id);
      });
    }
  }

  onJoin(client, { name }) {
    client.userData = this.state.players.length;
    if (VIEWS) client.view = new StateView();
    this.state.players.push(new Player({ name, score: 0, guessed: false, done: false }));
    if (this.state.players.length === SEATS) this.newRound(0);
    this.broadcastPatch();
  }

  newRound(cluegiver) {
    const { state } = this;
    if (VIEWS) {
      this.clients[state.cluegiver]?.view.remove(state.hidden);
      this.hidden = state.hidden = new Secrets(deal(Math.random));
      this.clients[cluegiver].view.add(state.hidden);
    } else {
      this.hidden = { ...deal(Math.random), guesses: [] };
      this.clients[cluegiver].send("secret", this.hidden);
    }
    Object.assign(state, { cluegiver, answer: "", target: 0 });
    state.clues.clear();
    state.revealed.clear();
    for (const player of state.players) player.guessed = false;
    this.step("clue");
  }

  step(phase) {
    Object.assign(this.state, { phase, deadline: Date.now() + STEP_MS });
    for (const player of this.state.players) player.done = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.step("clue"), STEP_MS);
  }

  clue(seat, _player, text) {
    if (this.state.phase !== "clue" || seat !== this.state.cluegiver || this.state.clues.includes(text)) return false;
    this.state.clues.push(text);
    this.step("guess");
  }

  guess(seat, player, text) {
    const { phase, cluegiver } = this.state;
    if (phase !== "guess" || seat === cluegiver || player.guessed) return false;
    player.guessed = true;
    const guess = { seat, text, right: isRight(text, this.hidden.secret) };
    this.hidden.guesses.push(VIEWS ? new Guess(guess) : guess);
    if (!VIEWS) this.clients[cluegiver].send("guess", guess);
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
    const { state } = this;
    const { secret, target, guesses } = this.hidden;
    if (guesses.length === SEATS - 1) {
      for (const [seat, paid] of points(state.cluegiver, target, guesses).entries()) state.players[seat].score += paid;
      Object.assign(state, { answer: secret, target });
      state.revealed.push(...guesses.map(({ seat, text, right }) => new Guess({ seat, text, right })));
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
