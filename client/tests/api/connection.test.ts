import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "../../src/api/connection";
import { getPass, setPass } from "../../src/browser/passes";
import { explain } from "../../src/ui/refusals";

let sockets: Socket[];

class Socket {
  sent: Record<string, unknown>[] = [];
  onopen = () => {};
  onclose = () => {};
  onmessage = (_: { data: string }) => {};
  constructor() {
    sockets.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  hear(frame: unknown) {
    this.onmessage({ data: JSON.stringify(frame) });
  }
}

const update = (seq: number, deadline: number | null = null) => ({
  seq,
  now: Date.now(),
  table: { deadline, options: { pace: 0 } },
  you: null,
});
const newest = () => sockets.at(-1) as Socket;
const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
const unanswered = (_: string, { signal }: RequestInit) =>
  new Promise((_resolve, reject) => signal?.addEventListener("abort", reject));

function connect(token: string | null = "token") {
  const connection = new Connection("CCCCC", token, () => {});
  connection.open();
  newest().onopen();
  return connection;
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("fetch", unanswered);
});

afterEach(() => {
  vi.clearAllTimers();
  vi.restoreAllMocks();
});

test("a socket that dies without closing is doubted within five seconds, and then replaced", async () => {
  const connection = connect();
  newest().hear(update(1));
  await pass(4);
  expect(connection.line.online).toBe(true);
  await pass(1);
  expect(connection.line.online).toBe(false);
  await pass(3);
  expect(sockets).toHaveLength(2);
  newest().hear(update(2));
  expect(connection.line).toMatchObject({ online: true, update: { seq: 2 } });
});

test("a slow answer to a ping keeps the socket", async () => {
  const connection = connect();
  newest().hear(update(1));
  for (let round = 0; round < 3; round++) {
    await pass(5);
    expect(newest().sent.at(-1)).toEqual({ ping: true });
    newest().hear({ pong: true });
    expect(connection.line).toMatchObject({ online: true, update: { seq: 1 } });
  }
  expect(sockets).toHaveLength(1);
});

test("a page that nobody is looking at sends no ping", async () => {
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  const connection = connect();
  newest().hear(update(1));
  await pass(60);
  expect(newest().sent).toHaveLength(1);
  expect(connection.line.online).toBe(true);
});

test("a phone that wakes with no network says so within five seconds", async () => {
  const connection = connect();
  newest().hear(update(1));
  connection.open();
  await pass(5);
  expect(connection.line.online).toBe(false);
});

test("with no socket and a clock running, a dead network shows within six seconds", async () => {
  const first = Response.json(update(1, Date.now() + 60_000));
  vi.stubGlobal("fetch", vi.fn(unanswered).mockResolvedValueOnce(first));
  const connection = connect();
  newest().onclose();
  await pass(3);
  expect(connection.line).toMatchObject({ online: true, update: { seq: 1 } });
  await pass(3);
  expect(connection.line.online).toBe(false);
});

test("an unanswered move is sent again under its id, and an older view never replaces a newer", async () => {
  const connection = connect();
  newest().hear(update(1));
  const sending = connection.send({ type: "guess", text: "faro" });
  const move = newest().sent[1];
  await pass(5);
  newest().hear(update(3));
  newest().hear(update(2));
  expect([sockets.length, newest().sent, connection.line.update?.seq]).toEqual([2, [move], 3]);
  newest().hear({ ack: move?.id });
  await sending;
  expect(connection.idle).toBe(true);
});

test("a refusal names the word at fault", async () => {
  const connection = connect();
  newest().hear(update(1));
  const sending = connection.send({ type: "clue", text: "¡Tú la llevas!" }).catch(explain);
  newest().hear({ id: newest().sent[1]?.id, error: { code: "clue_spells_secret", about: "tú la llevas" } });
  expect(await sending).toContain("“tú la llevas” counts as a name for it");
});

test("a screen shows its pass, drops one that is refused, and knocks until the table opens", async () => {
  setPass("CCCCC", "STALE");
  const connection = connect(null);
  expect(newest().sent).toEqual([{ token: null, screen_pass: "STALE", patches: true }]);
  newest().hear({ error: { code: "table_locked" } });
  expect([connection.line.refusal, getPass("CCCCC")]).toEqual(["table_locked", null]);
  await pass(3);
  newest().hear(update(1));
  expect([sockets.length, connection.line.refusal]).toEqual([2, null]);
});

test("a patch changes and drops the table's fields, and keeps the seat's own part unless it has one", () => {
  const connection = connect();
  newest().hear({ ...update(1), table: { phase: "clue", vote: {}, host: "p1" }, you: { can: ["vote"] } });
  newest().hear({ seq: 2, now: 0, changed: { phase: "guess" }, dropped: ["vote"] });
  expect(connection.line.update).toEqual({
    seq: 2,
    now: 0,
    table: { phase: "guess", host: "p1" },
    you: { can: ["vote"] },
  });
  newest().hear({ seq: 3, now: 0, changed: {}, you: { can: [] } });
  expect(connection.line.update?.you).toEqual({ can: [] });
});
