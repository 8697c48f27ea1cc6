import { isAtRisk, type Stored, stamped, updateUnsaved } from "./unsaved";
import type { Edit, Work } from "./work";

/** Storing a larger deck would stall each keystroke, so it waits for a pause. */
const QUICK_TO_STORE = 1000;
const PAUSE_MS = 500;

const withEditsWaiting = new Set<WorkingCopy>();

addEventListener("beforeunload", (event) => {
  if (withEditsWaiting.size || isAtRisk()) event.preventDefault();
});

/** One tab's copy of a deck. All tabs share the stored work: if another wrote, this one's edits are made again on top. */
export class WorkingCopy {
  /** Of the stored work that this copy was last in step with. With none, nothing is unsaved but what is waiting. */
  stamp: string | undefined;
  private waiting: Edit[] = [];
  private storing = Promise.resolve();
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly id: string,
    public work: Work | Stored,
    /** Another tab has changed the work or, if `gone`, has saved or discarded it. */
    private readonly onNews: (gone: boolean) => void,
  ) {
    this.stamp = (work as Stored).stamp;
  }

  get unsaved() {
    return Boolean(this.stamp) || this.waiting.length > 0;
  }

  change(edit: Edit) {
    this.work = edit(this.work);
    this.waiting.push(edit);
    withEditsWaiting.add(this);
    clearTimeout(this.pause);
    if (this.work.entries.length > QUICK_TO_STORE) this.pause = setTimeout(() => this.sync(), PAUSE_MS);
    else this.sync();
  }

  /** Stores this tab's edits, and takes in other tabs'. */
  sync() {
    return this.inTurn(async () => {
      const [edits, own] = [this.waiting.slice(), this.work];
      let overtaken = false;
      const stored = await updateUnsaved(this.id, (found) => {
        overtaken = Boolean(found) && found?.stamp !== this.stamp;
        return edits.length ? stamped(found && overtaken ? applied(edits, found) : own) : found;
      });
      const gone = !stored && Boolean(this.stamp);
      this.waiting.splice(0, edits.length);
      this.stamp = stored?.stamp;
      if (stored && overtaken) this.work = applied(this.waiting, stored);
      if (overtaken || (gone && !this.waiting.length)) this.onNews(gone);
    });
  }

  /** Drops the stored work; with a `stamp`, only if no tab has changed it since. Says whether it did. */
  async clear(stamp?: string) {
    let dropped = false;
    await this.inTurn(async () => {
      const isNewer = (found?: Stored) => stamp && (this.waiting.length || (found && found.stamp !== stamp));
      dropped = !(await updateUnsaved(this.id, (found) => (isNewer(found) ? found : undefined))) && !isNewer();
      if (!dropped) return;
      this.stamp = undefined;
      this.waiting = [];
    });
    return dropped;
  }

  private inTurn(step: () => Promise<void>) {
    this.storing = this.storing.then(step).then(() => void (this.waiting.length || withEditsWaiting.delete(this)));
    return this.storing;
  }
}

const applied = (edits: Edit[], work: Work) => edits.reduce((before, edit) => edit(before), work);
