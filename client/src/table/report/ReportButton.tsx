import { useState } from "preact/hooks";
import { explain } from "../../i18n/refusals";
import { strings } from "../../i18n/strings";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/toast";
import type { Seat } from "../seat";

export const titles = strings({
  en: { player: "Report this player", card: "Report this card" },
  es: { player: "Denunciar a esta persona", card: "Avisar de esta carta" },
});

/** Without a player, it is about the card. The dialog is loaded on demand, so that playing stays light. */
export function ReportButton({ seat, player }: { seat: Seat; player?: string }) {
  const [loaded, setLoaded] = useState<typeof import("./ReportSheet")>();
  const open = () => import("./ReportSheet").then(setLoaded, () => toast(explain("offline"), "bad"));
  if (!seat.you) return null;
  return (
    <>
      <Button small kind="quiet" icon="warn" onClick={open}>
        {player ? titles.player : titles.card}
      </Button>
      {loaded && <loaded.ReportSheet seat={seat} player={player} onClose={() => setLoaded(undefined)} />}
    </>
  );
}
