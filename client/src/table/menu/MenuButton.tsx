import { useState } from "preact/hooks";
import { IconButton } from "../../ui/Button";
import { onDemand } from "../../ui/onDemand";
import type { Seat } from "../contract/game";
import { t } from "../strings";

const Menu = onDemand(async () => (await import("./Menu")).Menu);

export function MenuButton({ seat, pass }: { seat: Seat; pass?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="menu" label={t.menu} onClick={() => setOpen(true)} />
      {open && <Menu seat={seat} pass={pass} onClose={() => setOpen(false)} />}
    </>
  );
}
