import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { onDemand } from "../../ui/onDemand";
import type { Seat } from "../contract/game";
import { titles } from "./strings";

const ReportSheet = onDemand(async () => (await import("./ReportSheet")).ReportSheet);

/** Without a player, it is about the card. */
export function ReportButton({ seat, player }: { seat: Seat; player?: string }) {
  const [open, setOpen] = useState(false);
  if (!seat.you) return null;
  const left = player && seat.table.former?.[player];
  return (
    <>
      <Button small kind="quiet" icon="warn" onClick={() => setOpen(true)}>
        {left ? titles.leaver(left) : player ? titles.player : titles.card}
      </Button>
      {open && <ReportSheet seat={seat} player={player} onClose={() => setOpen(false)} />}
    </>
  );
}
