import "./join.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/api";
import { useTask } from "../../api/hooks";
import { useTable } from "../../api/useTable";
import { getName } from "../../browser/identity";
import { GAMES, gameOf } from "../../games";
import type { Table, Ticket } from "../../protocol";
import { AtTable } from "../../table/frame/AtTable";
import { sit, useRetryId } from "../../table/sit";
import { Avatar } from "../../ui/Avatar";
import { Button, LinkButton } from "../../ui/Button";
import { common } from "../../ui/common";
import { Notice } from "../../ui/Empty";
import { Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { explain } from "../../ui/refusals";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/toast";
import { NoView } from "./NoView";
import { t } from "./strings";

const MOST_FACES = 8;

type Props = { code: string; note?: string; onToken: (token: string) => void };

export function Join({ code, note, onToken }: Props) {
  const { update, online, refusal, send } = useTable(code, null);
  const [name, setName] = useState(getName);
  const [claiming, setClaiming] = useState(false);
  const { run, busy, error } = useTask();
  const id = useRetryId(name);
  // "My games" links here for a seat that may have been taken on another device.
  useEffect(() => {
    if (location.search !== "?mine") return;
    api<Ticket>(`tables/${code}/tokens`, { method: "POST" }).then(
      ({ token }) => onToken(token),
      () => {},
    );
  }, []);
  if (!update || refusal) return <NoView refusal={refusal} online={online} />;

  const { table } = update;
  if (table.groups?.length) return <AtTable games={GAMES} update={update} online={online} token={null} send={send} />;
  const { Art, words } = gameOf(table.game);
  const host = table.players.find((player) => player.id === table.host);
  const underWay = table.phase !== "lobby" && table.phase !== "over";
  function join(event: Event) {
    event.preventDefault();
    run(async () => onToken((await sit(`tables/${code}/players`, { name, id })).token));
  }
  /** The server knows a seat that this browser or its profile took. Any other needs the host's word. */
  function findSeat() {
    api<Ticket>(`tables/${code}/tokens`, { method: "POST" }).then(
      ({ token }) => onToken(token),
      (refusal) => (table.options.public ? toast(explain(refusal), "bad") : setClaiming(true)),
    );
  }
  const dock = (
    <Button kind="main" type="submit" form="join" disabled={busy}>
      {t.join}
    </Button>
  );
  return (
    <Page title={host && !table.quick ? t.joinHost(host.name) : t.joinTable(code)} dock={dock}>
      {note && <Notice tone="warn">{note}</Notice>}
      <div class="join-card card framed">
        <Art />
        <h2>{words.name}</h2>
        <p class="hint">{words.blurb}</p>
        <p class="join-faces">
          {table.players.slice(0, MOST_FACES).map((player) => (
            <Avatar key={player.id} player={player} />
          ))}
          <b>{t.seated(table.players.length)}</b>
        </p>
      </div>
      <form id="join" onSubmit={join}>
        <Field
          label={common.yourName}
          autocomplete="nickname"
          enterkeyhint="go"
          value={name}
          onValue={setName}
          hint={table.locked ? explain("table_locked") : underWay ? t.underWay : undefined}
          error={error && explain(error)}
        />
      </form>
      <div class="row wrap center">
        <Button small kind="quiet" icon="phone" onClick={findSeat}>
          {t.haveSeat}
        </Button>
        <LinkButton small kind="quiet" icon="eye" href={`watch/${code}`}>
          {t.watch}
        </LinkButton>
      </div>
      {claiming && <Claim table={table} onToken={onToken} onClose={() => setClaiming(false)} />}
    </Page>
  );
}

function Claim({ table, onToken, onClose }: { table: Table; onToken: Props["onToken"]; onClose: () => void }) {
  const { run, error } = useTask();
  const claim = (player: string) =>
    run(async () => onToken((await api<Ticket>(`tables/${table.code}/claims`, { body: { player } })).token));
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
