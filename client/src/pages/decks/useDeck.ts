import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api } from "../../api/api";
import { navigate } from "../../browser/address";
import { randomId } from "../../browser/identity";
import type { DeckFailure, DeckFaults, DeckTicket, SavedDeck } from "../../protocol";
import { forget, isDraft, keepWork, keyHeader, keyOf, remember, unsavedWork } from "./shelf";
import { cardsOf, type Entry, type Work, withFaults, workOf } from "./work";

/** Up to this size, every change has the whole deck checked again. */
export const QUICK_TO_CHECK = 500;

type Held = { work: Work; unsaved: boolean };

export type OpenDeck = NonNullable<ReturnType<typeof useDeck>["deck"]>;

/** One deck: this browser's unsaved work on it if there is any, or else the server's. */
export function useDeck(id: string) {
  const held = useRef<Held | null>(null);
  const [, redraw] = useState({});
  const [error, setError] = useState<ApiError | null>(null);
  const [retryId] = useState(randomId);
  const checks = useRef(0);
  const path = `decks/${encodeURIComponent(id)}`;

  function hold(work: Work, unsaved: boolean) {
    if (unsaved || held.current?.unsaved) keepWork(id, unsaved ? work : null);
    held.current = { work, unsaved };
    redraw({});
  }

  async function open() {
    setError(null);
    const kept = await unsavedWork(id);
    if (!kept && isDraft(id)) throw new ApiError("no_such_deck", 404);
    // Work on a deck that has since been deleted can still be saved as a new one.
    const saved = isDraft(id) ? null : await fetchDeck(id).catch((refusal) => (kept ? null : Promise.reject(refusal)));
    const work = kept ?? (saved && workOf(saved));
    if (!work) return;
    hold(work, Boolean(kept));
    if (isDraft(id) || keyOf(id)) recheck();
  }
  const reopen = () => open().catch(setError);
  useEffect(() => {
    reopen();
    addEventListener("hashchange", reopen);
    return () => removeEventListener("hashchange", reopen);
  }, []);

  function learn(checked: Entry[], found: DeckFaults) {
    if (held.current) hold(withFaults(held.current.work, checked, found), held.current.unsaved);
  }

  async function check(entries = held.current?.work.entries ?? []) {
    const turn = entries === held.current?.work.entries ? ++checks.current : checks.current;
    const body = { lang: held.current?.work.lang, cards: cardsOf(entries) };
    const found = await api<DeckFaults>("decks/check", { body });
    if (turn === checks.current) learn(entries, found);
  }

  /** A failure here is not shown: saving checks again, and says what is wrong. */
  function recheck(changed?: number) {
    const all = held.current?.work.entries ?? [];
    const entries = all.length <= QUICK_TO_CHECK ? all : all.filter((entry) => entry.id === changed);
    if (entries.length) check(entries).catch(() => {});
  }

  async function leave(to: string, { forgetting = false } = {}) {
    held.current = null;
    if (forgetting) forget(id);
    await keepWork(id, null);
    navigate(to, { replace: true });
  }

  if (!held.current) return { deck: null, error, reopen, leave };
  const { work, unsaved } = held.current;
  const key = keyOf(id);

  async function save({ asNew = !key } = {}) {
    const { name, lang, version, entries } = work;
    const contents = { name, lang, cards: cardsOf(entries) };
    const sending = asNew
      ? api<DeckTicket>("decks", { body: { ...contents, id: retryId } })
      : api<DeckTicket>(path, { method: "PUT", body: { ...contents, version }, headers: keyHeader(key) });
    const ticket = await sending.catch((refusal: ApiError) => {
      if (refusal.code === "bad_deck") learn(entries.slice(), refusal.body as DeckFailure);
      throw refusal;
    });
    remember({ id: ticket.id, name, lang, key: ticket.key });
    const latest = { ...(held.current?.work ?? work), version: ticket.version };
    const same = (entry: Entry, at: number) => entry.card === latest.entries[at]?.card;
    const editedMeanwhile =
      latest.name !== name || latest.lang !== lang || latest.entries.length !== entries.length || !entries.every(same);
    if (!asNew) return hold(editedMeanwhile ? latest : { ...latest, notes: [] }, editedMeanwhile);
    if (editedMeanwhile) await keepWork(ticket.id, latest);
    await leave(`decks/${ticket.id}`);
  }

  const deck = {
    id,
    path,
    key,
    work,
    unsaved,
    save,
    check,
    recheck,
    change: (edit: (work: Work) => Work) => held.current && hold(edit(held.current.work), true),
    async discard() {
      if (isDraft(id)) return leave("decks");
      held.current = null;
      redraw({});
      await keepWork(id, null);
      await reopen();
    },
    async remove() {
      if (key) await api(path, { method: "DELETE", headers: keyHeader(key) });
      await leave("decks", { forgetting: true });
    },
  };
  return { deck, error, reopen, leave };
}

/** An edit link carries its key in the fragment, which no server sees. A wrong one never replaces a good one. */
async function fetchDeck(id: string): Promise<SavedDeck> {
  const offered = /^#key=([\w-]+)$/.exec(location.hash)?.[1];
  const known = keyOf(id);
  const key = offered ?? known;
  const deck = await api<SavedDeck>(`decks/${encodeURIComponent(id)}`, { headers: keyHeader(key) });
  remember({ id, name: deck.name, lang: deck.lang, key: deck.editable ? key : known });
  if (offered) history.replaceState(null, "", location.pathname);
  return deck;
}
