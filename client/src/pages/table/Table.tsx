import { useEffect, useState } from "preact/hooks";
import { getToken, setToken } from "../../app/identity";
import { navigate } from "../../app/router";
import type { PageProps } from "../../app/routes";
import { common } from "../../i18n/common";
import { useTable } from "../../net/useTable";
import { AtTable } from "../../table/AtTable";
import { Button } from "../../ui/Button";
import { Empty, Loading } from "../../ui/Empty";
import { Page } from "../../ui/Page";
import { Join } from "./Join";
import { NoView } from "./NoView";
import { t } from "./strings";

/** Plays if this browser holds a seat at the table, and otherwise offers one. */
export default function Table({ params }: PageProps) {
  const code = (params.code ?? "").toUpperCase();
  const [{ token, note }, setSeat] = useState<{ token: string | null; note?: string }>({ token: getToken(code) });
  function hold(next: string | null, why?: string) {
    setToken(code, next);
    setSeat({ token: next, note: why });
  }
  if (!token) return <Join code={code} note={note} onToken={hold} />;
  return <Seated key={token} code={code} token={token} onLost={(why) => hold(null, why)} />;
}

function Seated({ code, token, onLost }: { code: string; token: string; onLost: (why?: string) => void }) {
  const { update, online, refusal, send } = useTable(code, token);
  const [claiming, setClaiming] = useState(false);
  const me = update?.you?.id ?? "";
  const group = update?.table.groups?.find(({ players }) => players.includes(me));
  const playing = update?.table.players.some(
    (player) => (player.id === me && player.playing !== false) || player.via === me,
  );
  const movesTo = playing ? group?.code : undefined;

  useEffect(() => {
    if (refusal === "claim_pending") setClaiming(true);
    if (refusal === "bad_token") onLost(claiming && !update ? t.denied : t.seatLost);
  }, [refusal]);
  useEffect(() => {
    if (!movesTo) return;
    setToken(movesTo, token);
    navigate(`t/${movesTo}`, { replace: true });
  }, [movesTo, token]);

  if (refusal === "claim_pending") {
    return (
      <Page title={t.askingHost} dock={<Button onClick={() => onLost()}>{common.cancel}</Button>}>
        <Loading label={t.askingHostWhy} />
      </Page>
    );
  }
  if (!update || refusal) return <NoView refusal={refusal === "bad_token" ? null : refusal} online={online} />;
  if (update.gone) {
    const dock = update.gone !== "banned" && (
      <Button kind="main" onClick={() => onLost()}>
        {t.joinAgain}
      </Button>
    );
    return (
      <Page title={t.gone[update.gone]} dock={dock}>
        <Empty>{update.gone === "banned" ? t.bannedWhy : t.goneWhy}</Empty>
      </Page>
    );
  }
  return <AtTable update={update} online={online} token={token} send={send} />;
}
