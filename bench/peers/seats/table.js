/** Eight connected seats, as the driver uses them. Each server's file fills in `send`, `secret` and `close`. */
export class Table {
  #awaited = 0;
  finish = () => {};

  /** Resolves true once the move's update has reached the last seat, or false if it is refused. */
  move(seat, type, text) {
    return new Promise((resolve) => {
      this.#awaited = this.seats.length;
      this.finish = resolve;
      this.send(seat, type, text);
    });
  }

  /** The moves that close any vote which the reveal has opened. */
  *ballots() {}

  updated() {
    if (--this.#awaited === 0) this.finish(true);
  }
}

export async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}

export const NAMES = ["Ana", "Ben", "Cai", "Dan", "Eva", "Fer", "Gus", "Ida"];
