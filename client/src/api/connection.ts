/** A live line to one table: a socket where one can be had, and long polls where not. */

import { urlOf } from "../browser/address";
import { randomId } from "../browser/identity";
import { getPass, setPass } from "../browser/passes";
import type { Ack, Failure, Move, Patch, Update } from "../protocol";
import { ApiError, api } from "./api";
import { patched } from "./patch";
import { passHeader } from "./screens";
import { setServerTime } from "./time";

const ANSWER_MS = 4000;
const LONG_POLL_S = 20;
/** A socket that has been quiet for this long is pinged, and is doubted after as long again. */
const QUIET_MS = 2250;
/** How long a poll is held while a clock runs. */
const SHORT_POLL_S = 3;
const SOCKET_AGAIN_MS = 120_000;
const KNOCK_MS = 3000;
const LONGEST_BACKOFF_MS = 4000;

/** Refusals that say nothing about the move or the seat, so the same request is made again. */
const PASSING = ["offline", "unavailable", "server_full"];

type WithoutId<M> = M extends Move ? Omit<M, "id"> : never;
export type Intent = WithoutId<Move>;

export type Line = {
  update: Update | null;
  /** False while the server cannot be reached. */
  online: boolean;
  /** Why there is no view to be had. A claim that is pending and a locked table mend by themselves. */
  refusal: string | null;
};

type Pending = { move: Move; resolve: () => void; reject: (error: ApiError) => void };

export class Connection {
  line: Line = { update: null, online: true, refusal: null };
  private readonly pending = new Map<string, Pending>();
  /** Aborting it ends the present socket or polls, and everything that they started. */
  private attempt = new AbortController();
  private deliver: (() => void) | null = null;
  private failures = 0;
  private watchdog?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly code: string,
    private readonly token: string | null,
    private readonly onChange: (line: Line) => void,
  ) {}

  get idle() {
    return this.pending.size === 0;
  }

  /** Starts afresh. A phone that wakes cannot tell whether its old socket still lives. */
  open() {
    const signal = this.renew();
    const socket = new WebSocket(urlOf(`api/v1/${this.path}/socket`).replace(/^http/, "ws"));
    const sent = new Set<string>();
    let greeted = false;
    let last: Update;
    const fail = () => !signal.aborted && (greeted ? this.retry() : this.poll());
    const deliver = () => {
      for (const [id, { move }] of this.pending) if (!sent.has(id)) socket.send(JSON.stringify(move));
      for (const id of this.pending.keys()) sent.add(id);
      this.mindSocket(socket);
    };
    signal.onabort = () => socket.close();
    socket.onopen = () =>
      socket.send(JSON.stringify({ token: this.token, screen_pass: getPass(this.code), patches: true }));
    socket.onclose = fail;
    socket.onmessage = ({ data }) => {
      if (signal.aborted) return;
      const frame: Update | Patch | Ack | Failure | { pong: true } = JSON.parse(data);
      if ("pong" in frame) this.line.online || this.show({ online: true });
      else if ("ack" in frame) this.settle(frame.ack);
      else if ("error" in frame)
        this.refused(new ApiError(frame.error.code, 400, frame.error.message, frame), frame.id);
      else {
        last = "changed" in frame ? patched(last, frame) : frame;
        this.receive(last, !greeted);
      }
      if (signal.aborted) return;
      greeted = true;
      this.deliver = deliver;
      deliver();
    };
    this.after(ANSWER_MS, () => {
      this.show({ online: false });
      fail();
    });
  }

  close() {
    this.renew();
  }

  /** Resolves once the server has the move on disk. Until then it is sent again, under the same id. */
  send(intent: Intent): Promise<void> {
    return new Promise((resolve, reject) => {
      const move = { ...intent, id: randomId() } as Move;
      this.pending.set(move.id, { move, resolve, reject });
      this.deliver?.();
    });
  }

  private get path() {
    return `tables/${encodeURIComponent(this.code)}`;
  }

  private async poll() {
    const signal = this.renew();
    const began = Date.now();
    let posting = false;
    const post = async () => {
      if (posting) return;
      posting = true;
      for (const [id, { move }] of this.pending) {
        try {
          this.receive(await this.ask(`${this.path}/moves`, signal, 2 * ANSWER_MS, move));
          this.settle(id);
        } catch (error) {
          if (!signal.aborted) this.refused(error as ApiError, id);
        }
        if (signal.aborted) return;
      }
      posting = false;
    };
    try {
      this.receive(await this.ask(this.path, signal, 2 * ANSWER_MS), true);
      this.deliver = post;
      post();
      while (Date.now() - began < SOCKET_AGAIN_MS || !this.idle) {
        const { seq, rev = "", table } = this.line.update as Update;
        const wait = table.deadline && !table.options.pace ? SHORT_POLL_S : LONG_POLL_S;
        const news = `${this.path}?after=${seq}&rev=${encodeURIComponent(rev)}&wait=${wait}`;
        this.receive(await this.ask(news, signal, wait * 1000 + QUIET_MS));
      }
      this.open();
    } catch (error) {
      if (!signal.aborted) this.refused(error as ApiError);
    }
  }

  private async ask(path: string, attempt: AbortSignal, patience: number, body?: Move): Promise<Update> {
    if (attempt.aborted) throw new ApiError("offline", 0);
    const request = new AbortController();
    const abort = () => request.abort();
    const timer = setTimeout(abort, patience);
    attempt.addEventListener("abort", abort);
    try {
      return await api<Update>(path, {
        token: this.token,
        headers: passHeader(this.code),
        body,
        signal: request.signal,
      });
    } finally {
      clearTimeout(timer);
      attempt.removeEventListener("abort", abort);
    }
  }

  /** A socket can die without a word. An unanswered move shows it, and so does an unanswered ping. */
  private mindSocket(socket: WebSocket) {
    if (!this.idle) return this.after(ANSWER_MS, () => this.retry());
    this.after(QUIET_MS, () => {
      // The server takes a ping to mean that someone is looking.
      if (document.hidden) return this.mindSocket(socket);
      socket.send(JSON.stringify({ ping: true }));
      this.after(QUIET_MS, () => {
        // A line that is only slow keeps its socket, which a new one would be slower still to replace.
        this.show({ online: false });
        this.after(QUIET_MS, () => this.retry());
      });
    });
  }

  private receive(update: Update, first = false) {
    if (this.idle || !first) this.failures = 0;
    if (!first && update.seq < (this.line.update?.seq ?? 0)) return;
    setServerTime(update.now);
    this.show({ update, online: true, refusal: null });
  }

  private settle(id: string, error?: ApiError) {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    if (error) pending?.reject(error);
    else pending?.resolve();
    this.show({ online: true });
  }

  private refused(error: ApiError, id?: string | null) {
    if (PASSING.includes(error.code)) return this.retry();
    if (id) return this.settle(id, error);
    // `unknown` is a proxy's own error page.
    if (error.code === "too_fast" || error.code === "unknown") return this.retry();
    // A proxy that renames the host breaks the socket alone.
    if (error.code === "bad_origin") return void this.poll();
    this.renew();
    this.show({ online: true, refusal: error.code });
    if (error.code === "claim_pending") this.after(1000, () => this.open());
    if (error.code === "table_locked") {
      // Unlocking changes the pass, and the server counts each wrong one against this address.
      setPass(this.code, null);
      if (!this.token) this.after(KNOCK_MS, () => this.open());
    }
  }

  private retry() {
    this.renew();
    this.show({ online: false });
    // Chance spreads out a room full of phones that all lost the line together.
    const wait = Math.min(250 * 2 ** this.failures++, LONGEST_BACKOFF_MS) * (0.5 + Math.random() / 2);
    this.after(wait, () => this.open());
  }

  private renew(): AbortSignal {
    clearTimeout(this.watchdog);
    this.deliver = null;
    this.attempt.abort();
    this.attempt = new AbortController();
    return this.attempt.signal;
  }

  private after(ms: number, act: () => void) {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(act, ms);
  }

  private show(change: Partial<Line>) {
    this.line = { ...this.line, ...change };
    this.onChange(this.line);
  }
}
