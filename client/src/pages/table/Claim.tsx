import { api } from "../../api/api";
import { useTask } from "../../api/hooks";
import { passHeader } from "../../api/screens";
import type { Table, Ticket } from "../../protocol";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Empty";
import { explain } from "../../ui/refusals";
import { Sheet } from "../../ui/Sheet";
import { t } from "./strings";

type Props = { table: Table; onToken: (token: string) => void; onClose: () => void };

/** Asks the host to move a seat to this device. */
export function Claim({ table, onToken, onClose }: Props) {
  const { run, error } = useTask();
  const claim = (player: string) =>
    run(async () => {
      const call = { body: { player }, headers: passHeader(table.code) };
      onToken((await api<Ticket>(`tables/${table.code}/claims`, call)).token);
    });
  return (
    <Sheet title={t.whichSeat} onClose={onClose}>
      <p>{t.whichSeatWhy}</p>
      {error && <Notice tone="bad">{explain(error)}</Notice>}
      <div class="stack tight">
        {table.players
          .filter(({ bot }) => !bot)
          .map((player) => (
            <Button key={player.id} onClick={() => claim(player.id)}>
              <Avatar player={player} />
              {player.name}
            </Button>
          ))}
      </div>
    </Sheet>
  );
}
