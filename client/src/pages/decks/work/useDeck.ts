import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api } from "../../../api/api";
import { navigate } from "../../../browser/address";
import { randomId } from "../../../browser/identity";
import type { DeckFailure, DeckFaults, DeckTicket } from "../../../protocol";
import { cardsToSave } from "./cards";
import { fetchDeck, forget, keyHeader, knownDeck, pathOf, remember } from "./known";
import { rebased } from "./merge";
import { upgraded, withOldOpenCard } from "./older";
import { isDraft, noteSavedAs, savedAs, stamped, updateUnsaved } from "./unsaved";
import { WorkingCopy } from "./WorkingCopy";
import { asSaved, type Edit, type Entry, versionOf, type Work, withFaults, workOf } from "./work";

/** Up to this size, every change has the whole deck checked again. */
export const QUICK_TO_CHECK = 500;
const MERGES = 3;

export type OpenDeck = NonNullable<ReturnType<typeof useDeck>["deck"]>;

/** One deck: this browser's unsaved work on it if there is any, or else the server's. */
export function useDeck(id: string) {
  const held = useRef<WorkingCopy | null>(null);
  const [, redraw] = useState({});
  const [error, setError] = useState<ApiError | null>(null);
  const [editable, setEditable] = useState(false);
  const [retryId] = useState(randomId);
  const checks = useRef(0);

  function change(edit: Edit) {
    held.current?.change(edit);
    redraw({});
  }

  function onNews(gone: boolean) {
    if (gone) return void reopen();
    redraw({});
    recheck();
  }

  async function open() {
    setError(null);
    await held.current?.sync();
    const fetching = isDraft(id) ? Promise.reject(new ApiError("no_such_deck", 404)) : fetchDeck(id);
    const saved = await fetching.catch((refusal: ApiError) => refusal);
    const latest = saved instanceof ApiError ? undefined : versionOf(saved);
    const kept = await updateUnsaved(id, (found) => {
      const work = found && upgraded(found, latest);
      if (work && latest && latest.version > (work.base?.version ?? 0)) return stamped(rebased(work, latest));
      return work && work !== found ? stamped(work) : found;
    });
    // Work on a deck that has since been deleted can still be saved as a new one.
    const work = kept ?? (latest && workOf(latest));
    if (!work) {
      held.current = null;
      if (savedAs(id)) return navigate(`decks/${savedAs(id)}`, { replace: true });
      throw saved;
    }
    const mayEdit = saved instanceof ApiError ? saved.passing : saved.editable;
    held.current = new WorkingCopy(id, work, onNews);
    const recovered = withOldOpenCard(id, work);
    if (recovered !== work) change(() => recovered);
    setEditable(mayEdit);
    redraw({});
    if (kept || mayEdit) recheck();
  }
  const reopen = () => open().catch(setError);

  useEffect(() => {
    const follow = ({ key }: StorageEvent) => key === "pistas.unsavedDecks" && held.current?.sync();
    reopen();
    addEventListener("hashchange", reopen);
    addEventListener("storage", follow);
    return () => {
      removeEventListener("hashchange", reopen);
      removeEventListener("storage", follow);
      held.current?.sync();
      held.current = null;
    };
  }, []);

  function learn(checked: Entry[], found: DeckFaults) {
    if (held.current) held.current.work = withFaults(held.current.work, checked, found);
    redraw({});
  }

  async function check(entries = held.current?.work.entries ?? []) {
    const turn = entries === held.current?.work.entries ? ++checks.current : checks.current;
    const found = await api<DeckFaults>("decks/check", {
      body: { lang: held.current?.work.lang, cards: cardsToSave(entries) },
    });
    if (turn === checks.current) learn(entries, found);
  }

  /** A failure here is not shown: saving checks again, and says what is wrong. */
  function recheck(changed?: string) {
    const all = held.current?.work.entries ?? [];
    const entries = all.length <= QUICK_TO_CHECK ? all : all.filter((entry) => entry.id === changed);
    if (entries.length) check(entries).catch(() => {});
  }

  async function leave(to: string, { forgetting = false } = {}) {
    if (forgetting) forget(id);
    await (held.current?.clear() ?? updateUnsaved(id, () => undefined));
    held.current = null;
    navigate(to, { replace: true });
  }

  const copy = held.current;
  if (!copy) return { deck: null, error, reopen, leave };

  async function send({ name, lang, base, entries }: Work, asNew: boolean) {
    const contents = { name, lang, cards: cardsToSave(entries, asNew ? [] : base?.entries) };
    const sending = asNew
      ? api<DeckTicket>("decks", { body: { ...contents, id: retryId } })
      : api<DeckTicket>(pathOf(id), {
          method: "PUT",
          body: { ...contents, version: base?.version ?? 1 },
          headers: keyHeader(id),
        });
    const ticket = await sending.catch((refusal: ApiError) => {
      if (refusal.code === "bad_deck") learn(entries.slice(), refusal.body as DeckFailure);
      throw refusal;
    });
    remember({ id: ticket.id, name, lang, cards: entries.length, ...(ticket.key && { key: ticket.key }) });
    return ticket;
  }

  /** Says whether it saved: someone else's version is merged in first, and may leave conflicts to settle. */
  const save = async (asNew: boolean, merges = MERGES): Promise<boolean> => {
    await copy.sync();
    const { work, stamp } = copy;
    if (work.conflicts.length) return false;
    const ticket = await send(work, asNew).catch(async (refusal: ApiError) => {
      if (refusal.code !== "deck_changed" || !merges) throw refusal;
      const latest = versionOf(await fetchDeck(id));
      change((before) => rebased(before, latest));
    });
    if (!ticket) return save(asNew, merges - 1);
    if (isDraft(id)) noteSavedAs(id, ticket.id);
    const base = { name: work.name, lang: work.lang, version: ticket.version, entries: work.entries };
    const editedMeanwhile = !(await copy.clear(stamp));
    if (editedMeanwhile) change((before) => ({ ...before, base }));
    if (asNew && editedMeanwhile) await updateUnsaved(ticket.id, () => stamped(copy.work));
    if (asNew) await leave(`decks/${ticket.id}`);
    else if (!editedMeanwhile) copy.work = asSaved(copy.work, ticket.version);
    redraw({});
    return true;
  };

  const deck = {
    id,
    key: knownDeck(id)?.key,
    editable,
    work: copy.work,
    unsaved: copy.unsaved,
    save,
    check,
    recheck,
    change,
    async discard() {
      if (isDraft(id)) return leave("decks");
      await copy.clear();
      await reopen();
    },
    async remove() {
      if (editable) await api(pathOf(id), { method: "DELETE", headers: keyHeader(id) });
      await leave("decks", { forgetting: true });
    },
  };
  return { deck, error, reopen, leave };
}
