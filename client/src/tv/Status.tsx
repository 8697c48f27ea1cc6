import type { VoteView } from "../protocol";
import type { Seat } from "../table/contract/game";
import { t as lobby } from "../table/lobby/strings";
import { sideOf } from "../table/pieces/sides";
import { t as play } from "../table/play/strings";
import { Vote } from "../table/play/Vote";
import { t as words } from "../table/strings";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { explain } from "../ui/refusals";
import { AudienceTally } from "./AudienceTally";
import { Fit } from "./Fit";
import { t } from "./strings";

const MOST_FACES = 7;
const MOST_AWAITED = 3;

/** The foot of the screen: the open vote, or else whom or what the table is waiting for. */
export function Status({ seat, online }: { seat: Seat; online: boolean }) {
  const { table, people } = seat;
  const vote = online ? table.vote : null;
  const line = online ? waitOf(seat) : words.reconnecting;
  const faces = online && table.phase !== "lobby" ? table.awaited.slice(0, MOST_AWAITED) : [];
  return (
    <div class={vote ? "tv-status voting paper" : online ? "tv-status" : "tv-status down paper"}>
      <Fit most={1.15}>
        <div class="row">
          <aside class="motions" aria-label={play.motions} aria-live="polite">
            {vote && <Vote seat={seat} vote={vote} />}
          </aside>
          {vote ? (
            <Ballots seat={seat} vote={vote} />
          ) : (
            <p class="tv-waiting" role="status">
              {faces.map((id) => (
                <Avatar key={id} player={sideOf(id, people)} />
              ))}
              <b>{line}</b>
            </p>
          )}
          {table.phase === "reveal" && !vote && <AudienceTally table={table} />}
        </div>
      </Fit>
    </div>
  );
}

function waitOf({ table, game, name, names }: Seat): string {
  const obstacle = table.lobby?.obstacle;
  if (table.groups?.length) return t.findYourTable;
  if (table.phase === "over") return table.host ? play.rematchBy(name(table.host)) : "";
  if (table.phase === "lobby") {
    if (table.deadline) return table.quick ? lobby.looking : lobby.startingSoon;
    return obstacle ? (game.words.obstacles[obstacle] ?? explain(obstacle)) : lobby.waitForHost(name(table.host));
  }
  if (!table.awaited.length) return "";
  return (table.phase === "reveal" ? t.toContinue : play.waitingFor)(names(table.awaited));
}

/** A picture of the tally that is written beside it. A jury too big for faces gets a dot each. */
function Ballots({ seat: { people }, vote }: { seat: Seat; vote: VoteView }) {
  const jury = vote.juries.flat();
  const faces = jury.length <= MOST_FACES;
  return (
    <p class={faces ? "tv-ballots" : "tv-ballots many"} aria-hidden="true">
      {jury.map((id) => {
        const ballot = vote.ballots[id];
        return (
          <span key={id}>
            {faces && <Avatar player={sideOf(id, people)} />}
            <i key={ballot} class={ballot === undefined ? undefined : ballot ? "yes" : "no"}>
              {ballot !== undefined && <Icon name={ballot ? "check" : "close"} />}
            </i>
          </span>
        );
      })}
    </p>
  );
}
