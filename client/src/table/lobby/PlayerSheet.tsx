import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Intent } from "../../api/connection";
import { useTask } from "../../api/hooks";
import english from "../../i18n/en/table/player";
import { strings } from "../../i18n/strings";
import type { PlayerView } from "../../protocol";
import { Button } from "../../ui/Button";
import { Choice, Switch } from "../../ui/Choice";
import { Confirm } from "../../ui/Confirm";
import { common } from "../../ui/common";
import { Field } from "../../ui/Field";
import { explain } from "../../ui/refusals";
import { Sheet } from "../../ui/Sheet";
import { Traits } from "../bots";
import type { Seat } from "../contract/game";
import { ReportButton } from "../report/ReportButton";
import { useMutes } from "../talk/mutes";

const t = strings(english, import.meta.glob("/src/i18n/*/table/player.ts", { eager: true }));

type Props = { seat: Seat; player: PlayerView; onClose: () => void; children?: ComponentChildren };

export function PlayerSheet({ seat, player, onClose, children }: Props) {
  const { table, you, can, send } = seat;
  const { id } = player;
  const mutes = useMutes(table.code);
  const self = id === you?.id;
  const inCharge = self || (table.host === you?.id && !table.quick);
  const otherDevice = !self && !player.bot && !player.via;
  const leadsAGroup = table.group && !table.parent;
  const act = (intent: Intent) => {
    onClose();
    send(intent);
  };
  return (
    <Sheet title={seat.name(id)} onClose={onClose}>
      {player.character && (
        <p>
          <Traits character={player.character} />
        </p>
      )}
      {player.bot && <p class="hint">{t.isBot}</p>}
      {inCharge && can("rename") && <Rename seat={seat} player={player} onClose={onClose} />}
      {children}
      {inCharge && player.team && (
        <Choice
          label={t.team}
          hint={can("set_team") ? undefined : explain("between_rounds_only")}
          disabled={!can("set_team")}
          value={player.team}
          onValue={(team) => send({ type: "set_team", team, player: id })}
          options={seat.game.teams.map((team) => [team, common[team]])}
        />
      )}
      {otherDevice && (
        <Switch label={t.mute} hint={t.muteWhy} checked={mutes.has(id)} onValue={(on) => mutes.set(id, on)} />
      )}
      <div class="stack tight">
        {otherDevice && can("make_host") && leadsAGroup && (
          <Confirm
            icon="crown"
            label={t.makeHost}
            warning={t.handOver(player.name)}
            onConfirm={() => act({ type: "make_host", player: id })}
          />
        )}
        {otherDevice && can("make_host") && !leadsAGroup && (
          <Button icon="crown" onClick={() => act({ type: "make_host", player: id })}>
            {t.makeHost}
          </Button>
        )}
        {!self && (can("remove") || player.via === you?.id) && (
          <Confirm
            icon="leave"
            label={otherDevice ? t.removeMayReturn : t.remove}
            warning={t.removeWarning(player.name)}
            onConfirm={() => act(can("remove") ? { type: "remove", player: id } : { type: "leave", as: id })}
          />
        )}
        {otherDevice && can("remove") && (
          <Confirm
            kind="danger"
            icon="lock"
            label={t.ban}
            warning={t.banWarning(player.name)}
            onConfirm={() => act({ type: "remove", player: id, ban: true })}
          />
        )}
        {otherDevice && can("vote_remove") && (
          <Confirm
            kind="danger"
            icon="flag"
            label={t.voteRemove}
            warning={t.voteWarning(player.name)}
            onConfirm={() => act({ type: "vote_remove", player: id })}
          />
        )}
        {otherDevice && <ReportButton seat={seat} player={id} />}
      </div>
    </Sheet>
  );
}

function Rename({ seat, player, onClose }: Props) {
  const [name, setName] = useState(player.name);
  const { run, busy, error } = useTask();
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => seat.attempt({ type: "rename", name, player: player.id }).then(onClose));
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      <Field label={t.name} value={name} onValue={setName} error={error && explain(error)} />
      {name !== player.name && (
        <Button type="submit" kind="main" disabled={busy}>
          {t.rename}
        </Button>
      )}
    </form>
  );
}
