import { Client } from "colyseus.js";
import { NAMES, Table } from "./table.js";

class Colyseus extends Table {
  seats = [];
  secrets = [];
  sent = 0;

  secret(seat) {
    return this.seats[seat].state.hidden?.secret ?? this.secrets[seat];
  }

  send(seat, type, text) {
    this.seats[seat].send(type, { id: `m${this.sent++}`, text });
  }

  close() {
    for (const room of this.seats) room.leave();
  }
}

export async function open([url]) {
  const client = new Client(url.slice(0, -1));
  const table = new Colyseus();
  const dealt = [];
  for (const [seat, name] of NAMES.entries()) {
    const room = await (seat ? client.joinById(table.seats[0].roomId, { name }) : client.create("breadcrumbs", { name }));
    room.onMessage("secret", ({ secret }) => {
      table.secrets[seat] = secret;
    });
    room.onMessage("*", () => {});
    dealt.push(
      new Promise((resolve) => {
        room.onStateChange((state) => {
          if (state.phase) resolve();
          table.updated();
        });
      }),
    );
    table.seats.push(room);
  }
  await Promise.all(dealt);
  return table;
}
