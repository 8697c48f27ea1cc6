import "./join.css";
import { useEffect, useState } from "preact/hooks";
import { type ApiError, api } from "../../api/api";
import { useTask } from "../../api/hooks";
import { useTable } from "../../api/useTable";
import { navigate } from "../../browser/address";
import { getKey, getName, isSession } from "../../browser/identity";
import { gameOf } from "../../games";
import type { Ticket } from "../../protocol";
import { sit, useRetryId } from "../../table/sit";
import { Avatar } from "../../ui/Avatar";
import { Button, LinkButton } from "../../ui/Button";
import { common } from "../../ui/common";
import { Notice } from "../../ui/Empty";
import { Field } from "../../ui/Field";
import { onDemand } from "../../ui/onDemand";
import { Page } from "../../ui/Page";
import { explain } from "../../ui/refusals";
import { toast } from "../../ui/toast";
import { Locked } from "./Locked";
import { NoView } from "./NoView";
import { t } from "./strings";

const Claim = onDemand(async () => (await import("./Claim")).Claim);

const MOST_FACES = 8;

type Props = { code: string; note?: string; onToken: (token: string) => void };

export function Join({ code, note, onToken }: Props) {
  const { update, online, refusal, reopen } = useTable(code, null);
  const [name, setName] = useState(getName);
  const [claiming, setClaiming] = useState(false);
  const { run, busy, error } = useTask();
  const id = useRetryId(name);
  async function takeSeat() {
    const ticket = await sit(`tables/${code}/players`, { name, id });
    // A group may have a seat for them at another of its tables.
    if (ticket.code === code) onToken(ticket.token);
    else navigate(`t/${ticket.code}`, { replace: true });
  }
  /** The server knows a seat that this browser or its profile holds. */
  const ownSeat = async () => onToken((await api<Ticket>(`tables/${code}/tokens`, { method: "POST" })).token);

  // Nothing is offered until the server has answered, or a profile could take a second seat.
  const [seeking, setSeeking] = useState(() => location.search === "?mine" || isSession(getKey()));
  useEffect(() => {
    if (seeking) ownSeat().catch(() => setSeeking(false));
  }, []);

  /** A seat that was left is taken back by joining, which is safe to try only where no new one can be had. */
  const findSeat = (closed: boolean) =>
    run(() =>
      ownSeat()
        .catch((refusal) => (closed ? takeSeat() : Promise.reject(refusal)))
        .catch((refusal: ApiError) =>
          refusal.passing || update?.table.options.public ? toast(explain(refusal), "bad") : setClaiming(true),
        ),
    );

  if (refusal === "table_locked" && !seeking) {
    return (
      <Locked code={code} note={claiming ? t.needPass : note} onPass={reopen}>
        <Button kind="main" onClick={() => findSeat(true)}>
          {t.haveSeat}
        </Button>
      </Locked>
    );
  }
  if (!update || refusal || seeking) return <NoView refusal={seeking ? null : refusal} online={online} />;

  const { table } = update;
  const { Art, words } = gameOf(table.game);
  const host = table.players.find((player) => player.id === table.host);
  const underWay = table.phase !== "lobby" && table.phase !== "over";
  function join(event: Event) {
    event.preventDefault();
    run(takeSeat);
  }
  const dock = table.full ? (
    <LinkButton kind="main" href={`watch/${code}`}>
      {t.watch}
    </LinkButton>
  ) : (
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
      {table.full && <Notice tone="warn">{t.full}</Notice>}
      <form id="join" hidden={table.full} onSubmit={join}>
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
        <Button small kind="quiet" icon="phone" onClick={() => findSeat(Boolean(table.locked))}>
          {t.haveSeat}
        </Button>
        {!table.full && (
          <LinkButton small kind="quiet" icon="eye" href={`watch/${code}`}>
            {t.watch}
          </LinkButton>
        )}
      </div>
      {claiming && <Claim table={table} onToken={onToken} onClose={() => setClaiming(false)} />}
    </Page>
  );
}
