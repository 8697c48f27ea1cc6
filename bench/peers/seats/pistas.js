import { once } from "node:events";
import WebSocket from "ws";
import { NAMES, post, Table } from "./table.js";

const SEQ_AT = '{"seq":'.length;
const QUIET_MS = 2250;
const MOST_UNREAD = 300;

class Pistas extends Table {
  seats = [];
  views = [];
  unread = NAMES.map(() => []);
  seqs = [];
  sent = 0;
  acknowledged = 0;

  /** Only the updates that the script looks at are parsed. */
  view(seat) {
    for (const data of this.unread[seat].splice(0)) {
      const { table, changed, dropped = [], you } = JSON.parse(data);
      const last = this.views[seat];
      this.views[seat] = { table: table ?? Object.assign(last.table, changed), you: you ?? last.you };
      for (const field of dropped) delete last.table[field];
    }
    return this.views[seat];
  }

  secret(seat) {
    return this.view(seat).you.secret;
  }

  /** Now and then the mistyped guess is judged close. */
  *ballots() {
    for (let table; (table = this.view(0).table).vote; ) yield [Number(table.awaited[0].slice(1)) - 1, "vote"];
  }

  send(seat, type, text) {
    const { prompt } = this.view(0).table;
    this.seats[seat].send(JSON.stringify({ id: `m${this.sent++}`, prompt, type, text, yes: type === "vote" || undefined }));
  }

  /** A table's timers write rows too, so a move's own update is the one before its acknowledgement. */
  hear(seat, data) {
    const head = data.toString("latin1", 0, 24);
    if (head.startsWith('{"seq"')) {
      this.seqs[seat] = Number.parseInt(head.slice(SEQ_AT));
      if (this.unread[seat].push(data) > MOST_UNREAD) this.view(seat);
    } else if (head.startsWith('{"ack"')) {
      this.acknowledged = this.seqs[seat];
    } else if (!head.startsWith('{"pong"')) {
      const { error } = JSON.parse(data);
      if (!error.code.startsWith("clue_")) throw new Error(error.message);
      this.finish(false);
    }
    if (this.acknowledged && this.seqs.every((seq) => seq >= this.acknowledged)) {
      this.acknowledged = 0;
      this.finish(true);
    }
  }

  close() {
    for (const socket of this.seats) socket.close();
  }
}

let opened = 0;

/** With several nodes, a table's seats are spread over all of them or, if `hashed`, kept on one.
 * They ask for patches, as the browser does, unless `whole`. With `pings` they ping when quiet, as it does too. */
export async function open(urls, game, options, { hashed, whole, pings }) {
  const home = opened++;
  const api = (seat) => `${urls[(hashed ? home : seat) % urls.length]}api/v1/tables`;
  const tickets = [await post(api(0), { game, lang: "en", name: NAMES[0], options })];
  const { code } = tickets[0];
  for (const name of NAMES.slice(1)) tickets.push(await post(`${api(tickets.length)}/${code}/players`, { name }));
  const table = new Pistas();
  for (const [seat, { token }] of tickets.entries()) {
    const socket = new WebSocket(`${api(seat).replace("http", "ws")}/${code}/socket`, { skipUTF8Validation: true });
    socket.on("message", (data) => table.hear(seat, data));
    await once(socket, "open");
    if (pings) {
      const quiet = setTimeout(() => socket.send('{"ping":true}'), QUIET_MS);
      socket.on("message", () => quiet.refresh());
    }
    socket.send(JSON.stringify({ token, patches: !whole }));
    await once(socket, "message");
    table.seats.push(socket);
  }
  return table;
}

/** Unlike the peers' games, ours has a lobby and an end. */
export const hasLobby = true;
