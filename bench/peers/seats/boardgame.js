import { io } from "socket.io-client";
import { NAMES, post, Table } from "./table.js";

class Boardgame extends Table {
  seats = [];
  states = [];

  secret(seat) {
    return this.states[seat].G.secret;
  }

  send(seat, type, text) {
    const { socket, credentials } = this.seats[seat];
    const action = { type: "MAKE_MOVE", payload: { type, args: [text], playerID: `${seat}`, credentials } };
    socket.emit("update", action, this.states[seat]._stateID, this.matchID, `${seat}`);
  }

  close() {
    for (const { socket } of this.seats) socket.close();
  }
}

export async function open([url]) {
  const table = new Boardgame();
  const { matchID } = await post(`${url}games/breadcrumbs/create`, { numPlayers: NAMES.length });
  table.matchID = matchID;
  for (const [seat, playerName] of NAMES.entries()) {
    const joined = await post(`${url}games/breadcrumbs/${matchID}/join`, { playerID: `${seat}`, playerName });
    const socket = io(`${url}breadcrumbs`, { transports: ["websocket"], forceNew: true });
    socket.on("update", (_, state) => {
      table.states[seat] = state;
      table.updated();
    });
    socket.emit("sync", matchID, `${seat}`, joined.playerCredentials, NAMES.length);
    table.states[seat] = await new Promise((resolve) => socket.once("sync", (_, { state }) => resolve(state)));
    table.seats.push({ socket, credentials: joined.playerCredentials });
  }
  return table;
}
