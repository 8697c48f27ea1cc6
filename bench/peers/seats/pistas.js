import { once } from "node:events";
import WebSocket from "ws";
import { NAMES, post, Table } from "./table.js";

const SEQ_AT = '{"seq":'.length;

class Pistas extends Table {
  seats = [];
  latest = [];
  seqs = [];
  sent = 0;
  acknowledged = 0;

  /** Only the updates that the script looks at are parsed. */
  view(seat) {
    return JSON.parse(this.latest[seat]);
  }

  secret(seat) {
    return this.view(seat).you.secret;
  }

  send(seat, type, text) {
    const prompt = /"prompt":"([^"]*)"/.exec(this.latest[seat].toString("latin1", 0, 160))[1];
    this.seats[seat].send(JSON.stringify({ id: `m${this.sent++}`, prompt, type, text }));
  }

  /** A table's timers write rows too, so a move's own update is the one before its acknowledgement. */
  hear(seat, data) {
    const head = data.toString("latin1", 0, 24);
    if (head.startsWith('{"seq"')) {
      [this.seqs[seat], this.latest[seat]] = [Number.parseInt(head.slice(SEQ_AT)), data];
    } else if (head.startsWith('{"ack"')) {
      this.acknowledged = this.seqs[seat];
    } else {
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

/** With several nodes, a table's seats are spread over all of them. */
export async function open(urls, game, options) {
  const api = (seat) => `${urls[seat % urls.length]}api/v1/tables`;
  const tickets = [await post(api(0), { game, lang: "en", name: NAMES[0], options })];
  const { code } = tickets[0];
  for (const name of NAMES.slice(1)) tickets.push(await post(`${api(tickets.length)}/${code}/players`, { name }));
  const table = new Pistas();
  for (const [seat, { token }] of tickets.entries()) {
    const socket = new WebSocket(`${api(seat).replace("http", "ws")}/${code}/socket`, { skipUTF8Validation: true });
    socket.on("message", (data) => table.hear(seat, data));
    await once(socket, "open");
    socket.send(JSON.stringify({ token }));
    await once(socket, "message");
    table.seats.push(socket);
  }
  return table;
}

/** Unlike the peers' games, ours has a lobby and an end. */
export const hasLobby = true;
