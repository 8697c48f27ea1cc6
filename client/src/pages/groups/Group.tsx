import "./groups.css";
import { useEffect } from "preact/hooks";
import { codeOf } from "../../api/codes";
import { navigate, type PageProps } from "../../browser/address";
import { GAMES } from "../../games";
import { AtTable } from "../../table/frame/AtTable";
import { placeOf } from "../../table/pieces/places";
import { seatOf } from "../../table/seat";
import { NoView } from "../table/NoView";
import { Club } from "./club/Club";
import { Member } from "./parts/Member";
import { useRoom } from "./parts/useRoom";
import { Room } from "./room/Room";

/** A group's own page. It hands over to the table's whenever there is a game to play, but with `?all` not to one of
 * this round's tables. */
export default function Group({ params, query }: PageProps) {
  const code = codeOf(params.code);
  return <Member code={code}>{(token) => <InGroup code={code} token={token} all={query.has("all")} />}</Member>;
}

function InGroup({ code, token, all }: { code: string; token: string; all: boolean }) {
  const { update, online, send } = useRoom(code, token);
  const place = update && placeOf(update);
  const leaves = place === "here" || (Boolean(place) && place !== "group" && !all);
  useEffect(() => {
    // An effect runs late, and someone who left the group may already be on the way to another page.
    if (!/\/g\/[^/]+\/?$/.test(location.pathname)) return;
    if (leaves) navigate(`t/${code}`, { replace: true });
    else if (all && place === "group") navigate(`g/${code}`, { replace: true });
  }, [leaves, place]);

  if (!update?.you || leaves) return <NoView refusal={null} online={online} />;
  if (update.table.group?.kind === "club" && !update.table.groups?.length) {
    return <Club seat={seatOf(GAMES, update, [update.you], send)} token={token} seq={update.seq} />;
  }
  return (
    <div class={update.table.host === update.you.id || update.table.groups?.length ? "group leading" : "group"}>
      <AtTable games={GAMES} update={update} online={online} token={token} send={send}>
        {(seat) => <Room seat={seat} token={token} seq={update.seq} seated={place !== "group"} />}
      </AtTable>
    </div>
  );
}
