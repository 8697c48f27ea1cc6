import "./tv.css";
import "./screens.css";
import { useOverview } from "../api/polling/useOverview";
import { useKeptPass } from "../api/screens";
import { useWakeLock } from "../browser/useWakeLock";
import type { Update } from "../protocol";
import type { Games, Seat } from "../table/contract/game";
import { useNews } from "../table/frame/news";
import { Clock } from "../table/pieces/Clock";
import { deadlineOf, inRound } from "../table/pieces/phases";
import { whoWon } from "../table/play/captions";
import { t as play } from "../table/play/strings";
import { seatOf } from "../table/seat";
import { t as words } from "../table/strings";
import { useTitle } from "../ui/Page";
import { Controls } from "./Controls";
import { Finale } from "./Finale";
import { Fit } from "./Fit";
import { Join } from "./Join";
import { Lobby } from "./Lobby";
import { Paused } from "./Paused";
import { Reactions } from "./Reactions";
import { Room } from "./Room";
import { standingsScene } from "./Standings";
import { Status } from "./Status";
import type { Stage } from "./stage";
import { t } from "./strings";

const SHORT_WAIT = 20;
const BEAT_MS = 900;

type Props = { games: Games; stage: Stage; update: Update; online: boolean };

/** A table on a big screen, from its lobby to its podium. It has no seat, so it can make no move. */
export function Display({ games, stage, update, online }: Props) {
  const { table } = update;
  const game = games[table.game];
  const seat = seatOf(games, update, [], async () => {});
  // Once a reveal is disputed, everyone has seen it, and a changed verdict must not lie face down again.
  const hurried = table.vote || table.motions?.length || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const beat = hurried ? 0 : BEAT_MS;
  const resting = table.group && !table.parent && table.phase === "lobby" && !table.groups?.length;
  const overview = useOverview(resting ? table : null, null, 0);
  const { headline, main, invites } = (resting && standingsScene(overview)) || sceneOf(seat, stage, beat);
  const started = table.phase !== "lobby" && table.phase !== "over";

  useTitle(`${game.words.name} ${table.code}`);
  useWakeLock(true);
  useKeptPass(update);
  useNews(seat);

  return (
    <div class="tv" data-phase={table.phase} style={{ "--beat": `${beat}ms` }}>
      <header class="tv-head">
        <p class="tv-where">
          <span class="wordmark">Pistas</span>
          {table.phase !== "lobby" && <b>{game.words.name}</b>}
          {started && <span>{game.progress(table)}</span>}
        </p>
        <Controls stage={stage} table={table} beat={beat} />
        <Fit>
          <h1 key={headline}>{headline}</h1>
        </Fit>
        <Clock deadline={deadlineOf(table)} seconds={inRound(table) ? table.options.clock : SHORT_WAIT} />
      </header>
      <main class="tv-main">{main}</main>
      <footer class="tv-foot">
        <Status seat={seat} online={online} />
        {!invites && <Join code={table.code} locked={table.locked} />}
      </footer>
      <Reactions seat={seat} />
    </div>
  );
}

/** A scene that `invites` shows the QR code large, so the corner need not. */
function sceneOf(seat: Seat, { Show, headline }: Stage, beat: number) {
  const { groups, phase, locked } = seat.table;
  if (groups?.length) return { headline: words.overview, main: <Room games={seat.games} groups={groups} /> };
  if (phase === "lobby") return { headline: locked ? t.allIn : t.join, main: <Lobby seat={seat} />, invites: true };
  if (phase === "paused") return { headline: play.paused, main: <Paused seat={seat} />, invites: true };
  if (phase === "over") return { headline: whoWon(seat), main: <Finale seat={seat} /> };
  return { headline: headline(seat), main: <Show seat={seat} beat={beat} /> };
}
