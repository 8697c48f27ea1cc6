import { useEffect, useState } from "preact/hooks";
import { codeOf } from "../../api/codes";
import { useTable } from "../../api/useTable";
import type { PageProps } from "../../browser/address";
import { getName, getToken, setToken } from "../../browser/identity";
import { setPass } from "../../browser/passes";
import { GAMES } from "../../games";
import { AtTable } from "../../table/frame/AtTable";
import { sit } from "../../table/sit";
import { Button, LinkButton } from "../../ui/Button";
import { common } from "../../ui/common";
import { Empty, Loading } from "../../ui/Empty";
import { Page } from "../../ui/Page";
import { watchTurns } from "../turns/start";
import { Join } from "./Join";
import { NoView } from "./NoView";
import { t } from "./strings";
import { leavingThrough, useGroup } from "./useGroup";
import { useLeaveLobby } from "./useLeaveLobby";

/** Plays if this browser holds a seat at the table, and otherwise offers one. */
export default function Table({ params }: PageProps) {
  const code = codeOf(params.code);
  const [{ token, note }, setSeat] = useState<{ token: string | null; note?: string }>({ token: getToken(code) });
  const [sentTo, go] = useState<string | null>(null);
  function hold(next: string | null, why?: string) {
    setToken(code, next);
    setSeat({ token: next, note: why });
    go(null);
  }
  if (!token) return <Join code={code} note={note} onToken={hold} />;
  if (!sentTo)
    return <Seated key={token} code={code} token={token} room={null} go={go} onLost={(why) => hold(null, why)} />;
  const joinAgain = () =>
    sit(`tables/${sentTo}/players`, { name: getName() }).then(
      (ticket) => hold(ticket.token),
      () => hold(null),
    );
  return <Seated key={sentTo} code={sentTo} token={token} room={code} go={go} onLost={joinAgain} />;
}

type Props = {
  code: string;
  token: string;
  /** The code of the group that sent this phone here. */
  room: string | null;
  go: (table: string | null) => void;
  onLost: (why?: string) => void;
};

function Seated({ code, token, room, go, onLost }: Props) {
  const line = useTable(code, token);
  const { update, online, refusal } = line;
  const send = room ? leavingThrough(room, token, line.send) : line.send;
  const passing = useGroup(line, token, room, go);
  useLeaveLobby(update, token);
  const [claiming, setClaiming] = useState(false);
  const me = update?.you?.id ?? "";

  useEffect(() => {
    if (room) return;
    if (refusal === "claim_pending") setClaiming(true);
    if (refusal === "bad_token") onLost(claiming && !update ? t.denied : t.seatLost);
    if (refusal === "table_locked" && !update?.gone) onLost(t.seatLost);
  }, [refusal]);
  // Whoever is put out of a locked table does not go on watching it.
  useEffect(() => {
    if (update?.gone) setPass(code, null);
  }, [update?.gone]);
  const byTurns = update?.you && update.table.options.pace ? `${update.table.phase} ${update.table.awaited}` : null;
  useEffect(() => {
    if (byTurns) watchTurns();
  }, [byTurns]);

  if (passing) return <NoView refusal={null} online={online} />;
  if (refusal === "claim_pending") {
    return (
      <Page title={t.askingHost} dock={<Button onClick={() => onLost()}>{common.cancel}</Button>}>
        <Loading label={t.askingHostWhy} />
      </Page>
    );
  }
  if (update?.gone) {
    const dock =
      update.gone === "banned" ? (
        <LinkButton kind="main" href="./">
          {common.goHome}
        </LinkButton>
      ) : (
        <Button kind="main" onClick={() => onLost()}>
          {t.joinAgain}
        </Button>
      );
    const vote = update.table.last_vote;
    const votedOut = vote?.kind === "remove" && vote.outcome === "carried" && vote.subject === me;
    return (
      <Page title={votedOut ? t.votedOut : t.gone[update.gone]} dock={dock}>
        <Empty>{update.gone === "banned" ? t.bannedWhy : t.goneWhy}</Empty>
      </Page>
    );
  }
  const lost = refusal === "bad_token" || refusal === "table_locked";
  if (!update || refusal) return <NoView refusal={lost ? null : refusal} online={online} />;
  return <AtTable games={GAMES} update={update} online={online} token={token} send={send} />;
}
