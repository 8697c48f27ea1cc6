import { useEffect, useRef, useState } from "preact/hooks";
import type { Reaction } from "../protocol";
import type { Seat } from "../table/contract/game";

const AFLOAT_MS = 4000;
const MOST = 24;

/** A view holds only the last few reactions, so each is kept here until it has floated off. */
export function Reactions({ seat: { table, name } }: { seat: Seat }) {
  const latest = table.reactions?.slice(-1)[0]?.number ?? 0;
  const seen = useRef(latest);
  const [afloat, setAfloat] = useState<Reaction[]>([]);
  useEffect(() => {
    const news = table.reactions?.filter(({ number }) => number > seen.current) ?? [];
    seen.current = latest;
    if (!news.length) return;
    setAfloat((before) => [...before, ...news].slice(-MOST));
    setTimeout(() => setAfloat((before) => before.filter((reaction) => !news.includes(reaction))), AFLOAT_MS);
  }, [latest]);
  return (
    <div class="tv-reactions" aria-hidden="true">
      {afloat.map(({ number, player, emoji }) => (
        <p key={number} style={{ "--x": (number * 37) % 100 }}>
          <span>{emoji}</span>
          <b class="clip">{name(player)}</b>
        </p>
      ))}
    </div>
  );
}
