import { useState } from "preact/hooks";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { onDemand } from "../../ui/onDemand";
import type { Seat } from "../contract/game";
import { t } from "../strings";

const FaceSheet = onDemand(async () => (await import("./FaceSheet")).FaceSheet);

export function FaceButton({ seat: { table, you } }: { seat: Seat }) {
  const [open, setOpen] = useState(false);
  const me = table.players.find(({ id }) => id === you?.id);
  if (!me) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Avatar player={me} />
        {t.face}
      </Button>
      {open && <FaceSheet code={table.code} me={me} onClose={() => setOpen(false)} />}
    </>
  );
}
