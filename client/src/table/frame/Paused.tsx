import { duration } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import type { Seat } from "../contract/game";
import { Invite } from "../lobby/Invite";
import { Roster } from "../lobby/Roster";
import { t as menu } from "../menu/strings";
import { whyPaused } from "../play/captions";
import { Waiting } from "../play/RevealScreen";
import { t } from "../play/strings";
import { Screen } from "../Screen";

export function Paused({ seat }: { seat: Seat }) {
  const { table, can, send } = seat;
  const reason = table.pause?.reason ?? "host";
  const left = table.pause?.time_left;
  const lacking = !["host", "nobody", "claim"].includes(reason);
  const leaver = Object.keys(table.former ?? {}).find((id) => id in table.scores);
  let dock = <Waiting seat={seat} />;
  if (can("resume")) {
    dock = (
      <Button kind="main" icon="play" onClick={() => send({ type: "resume" })}>
        {menu.resume}
      </Button>
    );
  } else if (lacking && can("add_bot")) {
    dock = (
      <Button kind="main" icon="bot" onClick={() => send({ type: "add_bot", replace: leaver })}>
        {leaver ? t.botFor(seat.name(leaver)) : t.botSits}
      </Button>
    );
  }
  return (
    <Screen prompt={t.paused} dock={dock}>
      <div class="paused card framed stack tight">
        <Icon name="pause" />
        <b>{whyPaused(seat)}</b>
        {left ? <p class="hint">{t.timeKept(duration(Math.ceil(left / 1000)))}</p> : null}
      </div>
      {lacking && <Invite code={table.code} />}
      <Roster seat={seat} />
      {can("end") && (
        <Confirm kind="quiet" label={menu.end} warning={menu.endWarning} onConfirm={() => send({ type: "end" })} />
      )}
    </Screen>
  );
}
