import { useEffect, useState } from "preact/hooks";
import { useTask } from "../../../api/hooks";
import { usePolled } from "../../../api/polling/usePolled";
import type { Draw } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { t as words } from "../../../table/room/strings";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Loading, Notice } from "../../../ui/Empty";
import { explain } from "../../../ui/refusals";
import { Sheet } from "../../../ui/Sheet";
import { movedTo, swapped } from "./seating";
import { t } from "./strings";

const SIZES = [4, 5, 6, 8];
const WAYS = ["chance", "standings"] as const;

/** `ranked` is whether there are standings to draw by. */
type Props = { seat: Seat; token: string; ranked: boolean; byStandings: boolean; onClose: () => void };

/** The server's draw, which the host may change by hand before the tables open. */
export function SplitSheet({ seat, token, ranked, byStandings, onClose }: Props) {
  const { table, game, name } = seat;
  const [by, setBy] = useState<(typeof WAYS)[number]>(byStandings ? "standings" : "chance");
  const [size, setSize] = useState(6);
  const { data: draw, error: undrawn } = usePolled<Draw>(`tables/${table.code}/draw?by=${by}&size=${size}`, { token });
  const [seating, setSeating] = useState<string[][]>([]);
  const [held, hold] = useState<string | null>(null);
  const { run, busy, error, clear } = useTask();
  function reseat(next: string[][]) {
    setSeating(next);
    hold(null);
    clear();
  }
  useEffect(() => reseat(draw?.seating ?? []), [draw]);

  const failure = error ?? undrawn;
  const start = () => run(() => seat.attempt({ type: "split", seating, final: draw?.final }));
  const dock = (
    <>
      {failure && <Notice tone="bad">{game.words.obstacles[failure.code] ?? explain(failure)}</Notice>}
      <Button kind="main" disabled={busy || !seating.length} onClick={start}>
        {t.startTables(seating.length)}
      </Button>
    </>
  );
  return (
    <Sheet title={draw?.final ? t.final : t.split} onClose={onClose} dock={dock}>
      {!draw && !failure && <Loading />}
      {draw && !draw.final && (
        <>
          <Choice label={t.size} value={size} onValue={setSize} options={SIZES.map((n) => [n, n])} />
          {ranked && <Choice label={t.by} value={by} onValue={setBy} options={WAYS.map((way) => [way, t.ways[way]])} />}
        </>
      )}
      {draw && <p class="hint">{draw.final ? t.finalists : t.byHand}</p>}
      {seating.map((players, at) => (
        <section key={at} class="group-draw card">
          <h3>{words.tableNumber(at + 1)}</h3>
          {players.map((id) => (
            <button
              key={id}
              type="button"
              translate={false}
              aria-pressed={id === held}
              onClick={() => (held ? reseat(swapped(seating, held, id)) : hold(id))}
            >
              {name(id)}
            </button>
          ))}
          {held && !players.includes(held) && (
            <Button small icon="plus" onClick={() => reseat(movedTo(seating, held, at))}>
              {t.moveHere}
            </Button>
          )}
        </section>
      ))}
    </Sheet>
  );
}
