import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../../browser/address";
import { setToken } from "../../../browser/identity";
import type { Seat } from "../../../table/contract/game";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Confirm } from "../../../ui/Confirm";
import { common } from "../../../ui/common";
import { Field } from "../../../ui/Field";
import { Sheet } from "../../../ui/Sheet";
import { LONGEST_NAME, ROUNDS } from "./limits";
import { t } from "./strings";

type Props = { seat: Seat; name: string; planned?: number; children?: ComponentChildren };

/** The host's button for what is seldom done to a group. */
export function Manage(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small kind="quiet" icon="pencil" onClick={() => setOpen(true)}>
        {t.manage}
      </Button>
      {open && <ManageSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ManageSheet({ seat, name, planned = 0, children, onClose }: Props & { onClose: () => void }) {
  const { table, can, send } = seat;
  const kind = table.group?.kind ?? "room";
  const [title, setTitle] = useState(name);
  const [rounds, setRounds] = useState(planned);
  async function save(event: Event) {
    event.preventDefault();
    if (kind !== "room" && (await send({ type: "keep_group", kind, name: title, rounds: rounds || 1 }))) onClose();
  }
  async function disband() {
    if (!(await send({ type: "disband" }))) return;
    setToken(table.code, null);
    navigate("groups", { replace: true });
  }
  return (
    <Sheet title={t.manage} onClose={onClose}>
      {kind !== "room" && (
        <form class="stack" onSubmit={save}>
          <Field label={t.name} maxLength={LONGEST_NAME} value={title} onValue={setTitle} />
          {planned > 0 && (
            <Choice label={t.rounds} value={rounds} onValue={setRounds} options={ROUNDS.map((n) => [n, n])} />
          )}
          {(title !== name || rounds !== planned) && (
            <Button kind="main" type="submit">
              {common.save}
            </Button>
          )}
        </form>
      )}
      {children}
      {can("new_season") && (
        <Confirm
          icon="undo"
          label={t.newSeason}
          warning={t.newSeasonWarning}
          onConfirm={() => send({ type: "new_season" }).then(onClose)}
        />
      )}
      <Confirm kind="danger" label={t.disband} warning={t.disbandWarning} onConfirm={disband} />
    </Sheet>
  );
}
