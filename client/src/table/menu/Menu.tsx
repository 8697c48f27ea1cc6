import "./menu.css";
import { useState } from "preact/hooks";
import type { Intent } from "../../api/connection";
import { navigate } from "../../browser/address";
import { setToken } from "../../browser/identity";
import { Button, LinkButton } from "../../ui/Button";
import { Switch } from "../../ui/Choice";
import { Confirm } from "../../ui/Confirm";
import { Notice } from "../../ui/Empty";
import { LanguageButton } from "../../ui/Page";
import { Sheet } from "../../ui/Sheet";
import type { Seat } from "../contract/game";
import { FaceButton } from "../faces/FaceButton";
import { Invite } from "../lobby/Invite";
import { Roster } from "../lobby/Roster";
import { NoticeSwitch } from "../notices";
import { Skip } from "../play/Skip";
import { ReportButton } from "../report/ReportButton";
import { buzzes, setBuzzes } from "../senses";
import { t as words } from "../strings";
import { t } from "./strings";

const PACE = [
  ["pause", "pause"],
  ["resume", "play"],
  ["add_time", "clock"],
] as const;

/** `pass` is the table's screen pass, for its host. */
type Props = { seat: Seat; pass?: string; onClose: () => void };

export function Menu({ seat, pass, onClose }: Props) {
  const { table, you, can, send } = seat;
  const [buzz, setBuzz] = useState(buzzes);
  const me = table.players.find(({ id }) => id === you?.id);
  const act = (intent: Intent) => {
    onClose();
    send(intent);
  };
  async function leave() {
    if (!(await send({ type: "leave" }))) return;
    setToken(table.code, null);
    navigate("./");
  }
  return (
    <Sheet title={words.menu} onClose={onClose}>
      <div class="menu-grid">
        {PACE.filter(([type]) => can(type)).map(([type, icon]) => (
          <Button key={type} icon={icon} onClick={() => act({ type })}>
            {t[type]}
          </Button>
        ))}
        {can("skip") && <Skip seat={seat} label={t.skip} onSkip={onClose} />}
        {can("end") && (
          <Confirm icon="flag" label={t.end} warning={t.endWarning} onConfirm={() => act({ type: "end" })} />
        )}
        {table.parent && (
          <LinkButton icon="people" href={you && table.group ? `g/${table.parent}?all` : `watch/${table.parent}`}>
            {t.allTables}
          </LinkButton>
        )}
      </div>
      {table.phase !== "lobby" && <Roster seat={seat} />}
      {table.phase !== "lobby" && <FaceButton seat={seat} />}
      <div class="menu-switches">
        {can("lock") && (
          <Switch
            label={t.lock}
            hint={t.lockWhy}
            checked={Boolean(table.locked)}
            onValue={(locked) => send({ type: "lock", locked })}
          />
        )}
        {table.locked && pass && (
          <Notice icon="tv">
            {t.passWhy}{" "}
            <b class="menu-pass" translate={false}>
              {pass.slice(0, 4)} {pass.slice(4)}
            </b>
          </Notice>
        )}
        {can("allow_chat") && (
          <Switch
            label={t.chat}
            checked={table.options.chat}
            onValue={(allowed) => send({ type: "allow_chat", allowed })}
          />
        )}
        {can("set_playing") && (
          <Switch
            label={t.onlyHost}
            hint={t.onlyHostWhy}
            checked={me?.playing === false}
            onValue={(only) => send({ type: "set_playing", playing: !only })}
          />
        )}
        {you && table.options.pace > 0 && <NoticeSwitch />}
        {you && "vibrate" in navigator && (
          <Switch
            label={t.buzz}
            checked={buzz}
            onValue={(on) => {
              setBuzzes(on);
              setBuzz(on);
            }}
          />
        )}
      </div>
      {table.phase !== "lobby" && <Invite code={table.code} />}
      <div class="row wrap center">
        <LinkButton small kind="quiet" icon="book" href={`rules?game=${table.game}`} target="_blank">
          {t.rules}
        </LinkButton>
        <LanguageButton />
        <LinkButton small kind="quiet" icon="back" href="./">
          {t.home}
        </LinkButton>
      </div>
      {table.phase !== "lobby" && <ReportButton seat={seat} />}
      {Object.entries(table.former ?? {}).map(
        ([id, name]) => name && !table.former_bots?.includes(id) && <ReportButton key={id} seat={seat} player={id} />,
      )}
      {can("leave") && (
        <Confirm kind="danger" icon="leave" label={t.leave} warning={t.leaveWarning} onConfirm={leave} />
      )}
      {!you && <LinkButton href={`t/${table.code}`}>{t.play}</LinkButton>}
    </Sheet>
  );
}
