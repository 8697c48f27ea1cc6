// Loads a server on loopback for a bounded time. It prints a line once its tables are open, starts on a line of input,
// and after each stretch prints how many milliseconds each move took, as JSON.
//   node drive.js '{"server": "pistas", "urls": ["http://127.0.0.1:8000/"], "tables": 200, "stretches": [2, 10]}'
// A stretch is in seconds or, with "by_moves", in moves of every table. "pace_ms" spaces out each table's moves;
// without it a table moves as soon as its last update has reached every seat. With "churn", a table's players go after
// one game and new ones open another. With "turn_ms" there are no stretches: each line of input is "play", for that
// long, or "report", and is answered with a line.
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import * as scripts from "./scripts.js";

const OPENED_AT_ONCE = 16;
const plan = { game: "breadcrumbs", options: {}, pace_ms: 0, ...JSON.parse(process.argv[2]) };
if (plan.urls.some((url) => new URL(url).hostname !== "127.0.0.1")) throw new Error("Load goes to loopback only.");
const seats = await import(`./seats/${plan.server}.js`);
const open = () => seats.open(plan.urls, plan.game, plan.options, plan);

let waits = [];

async function* play(table) {
  let due = performance.now() + Math.random() * plan.pace_ms;
  for (;;) {
    const script = scripts[plan.game](table, seats.hasLobby);
    for (let next = script.next(), taken; !next.done; next = script.next(taken)) {
      if (plan.pace_ms && !plan.turn_ms) await sleep(Math.max(due - performance.now(), 0));
      const sent = performance.now();
      due += plan.pace_ms;
      taken = await table.move(...next.value);
      if (taken) yield waits.push(performance.now() - sent);
    }
    if (plan.churn) {
      table.close();
      table = await open();
    }
  }
}

function report() {
  console.log(JSON.stringify(waits.map((ms) => Math.round(ms * 10) / 10)));
  waits = [];
}

const players = [];
let unopened = plan.tables;
await Promise.all(
  Array.from({ length: OPENED_AT_ONCE }, async () => {
    while (unopened-- > 0) players.push(play(await open()));
  }),
);

async function advance(player, moves) {
  for (let move = 0; move < moves; move++) await player.next();
}

async function playStretches() {
  await once(process.stdin, "data");
  if (!plan.by_moves) for (const player of players) advance(player, Number.POSITIVE_INFINITY);
  for (const stretch of plan.stretches) {
    await (plan.by_moves ? Promise.all(players.map((player) => advance(player, stretch))) : sleep(stretch * 1000));
    report();
  }
  // The sockets stay open for a moment, so that the server is measured with its players still there.
  await sleep(300);
}

async function playTurn() {
  const end = performance.now() + plan.turn_ms;
  await Promise.all(
    players.map(async (player) => {
      // A paced table makes one move a turn, at a moment of its own.
      if (plan.pace_ms) await sleep(Math.random() * plan.turn_ms).then(() => player.next());
      else while (performance.now() < end) await player.next();
    }),
  );
  console.log("played");
}

async function takeTurns() {
  for await (const line of createInterface(process.stdin)) await (line === "play" ? playTurn() : report());
}

console.log("open");
await (plan.turn_ms ? takeTurns() : playStretches());
process.exit(0);
