import "./talk.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/api";
import { passHeader } from "../../api/screens";
import type { ChatLine, ChatLog } from "../../protocol";
import { IconButton } from "../../ui/Button";
import { onDemand } from "../../ui/onDemand";
import type { Seat } from "../contract/game";
import { useMutes } from "./mutes";
import { t } from "./strings";

const ChatSheet = onDemand(async () => (await import("./ChatSheet")).ChatSheet);

const AFLOAT_MS = 3500;

/** The chat's button, its sheet, and what floats up from it: reactions and the newest line. */
export function Talk({ seat, token }: { seat: Seat; token: string | null }) {
  const { table, you } = seat;
  const [open, setOpen] = useState(false);
  const mutes = useMutes(table.code);
  const [log, setLog] = useState<ChatLine[] | null>(table.talk ? null : []);
  const read = useRef(new Set<number>());
  const team = teamOf(seat);

  useEffect(() => {
    if (!table.talk) return;
    let wanted = true;
    api<ChatLog>(`tables/${table.code}/chat`, { token, headers: passHeader(table.code) }).then(
      ({ lines }) => {
        if (!wanted) return;
        if (!log) read.current = new Set(lines.map(({ seq }) => seq));
        setLog(lines);
      },
      // The next line brings the whole log again.
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [table.code, table.talk, token, team]);

  const lines = (log ?? []).filter(({ player }) => !mutes.has(player));
  if (open) for (const { seq } of lines) read.current.add(seq);
  const unread = lines.filter(({ seq, player }) => player !== you?.id && !read.current.has(seq));
  const reactions = table.reactions ?? [];
  const floating = useFresh(reactions.map(({ number }) => number));
  const arrived = useFresh(unread.map(({ seq }) => seq));
  const newest = unread.filter(({ seq }) => arrived.includes(seq)).pop();

  return (
    <>
      <IconButton icon="chat" label={unread.length ? t.unread(unread.length) : t.chat} onClick={() => setOpen(true)}>
        {unread.length > 0 && <span class="badge">{unread.length}</span>}
      </IconButton>
      <div class="afloat" aria-hidden="true">
        {newest && (
          <p key={newest.seq} class="bubble clip">
            <b>{newest.name}</b> {newest.text}
          </p>
        )}
        {reactions
          .filter(({ number, player }) => floating.includes(number) && !mutes.has(player))
          .map(({ number, player, emoji }) => (
            <p key={number} class="reaction">
              <span>{emoji}</span> {seat.name(player)}
            </p>
          ))}
      </div>
      {open && <ChatSheet seat={seat} lines={lines} team={team} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A phone that both teams hold can keep no secret for either. */
function teamOf({ table, actors }: Seat) {
  const held = table.players.filter(({ id, team }) => team && actors.some((actor) => actor.id === id));
  const team = held[0]?.team ?? null;
  return held.every((player) => player.team === team) ? team : null;
}

/** The ids that turned up in the last few seconds. Those that were there from the start are old. */
function useFresh(ids: number[]): number[] {
  const known = useRef(new Set(ids));
  const [fresh, setFresh] = useState<number[]>([]);
  useEffect(() => {
    const news = ids.filter((id) => !known.current.has(id));
    if (!news.length) return;
    for (const id of news) known.current.add(id);
    setFresh((before) => [...before, ...news]);
    setTimeout(() => setFresh((before) => before.filter((id) => !news.includes(id))), AFLOAT_MS);
  });
  return fresh;
}
