import "./styles/tv.css";
import "./styles/foot.css";
import "./styles/screens.css";
import { useOverview } from "../api/polling/useOverview";
import { useKeptPass } from "../api/screens";
import { useWakeLock } from "../browser/useWakeLock";
import type { Update } from "../protocol";
import type { Games, Seat } from "../table/contract/game";
import { useNews } from "../table/frame/news";
import { Clock } from "../table/pieces/Clock";
import { BEAT_MS, deadlineOf, inRound, isHurried } from "../table/pieces/phases";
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
import { Tension } from "./Tension";

const SHORT_WAIT = 20;

type Props = { games: Games; stage: Stage; update: Update; online: boolean };

/** A table on a big screen, from its lobby to its podium. It has no seat, so it can make no move. */
export function Display({ games, stage, update, online }: Props) {
  const { table } = update;
  const game = games[table.game];
  const seat = seatOf(games, update, [], async () => {});
  const beat = isHurried(table) || matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : BEAT_MS;
  const resting = table.group && !table.parent && table.phase === "lobby" && !table.groups?.length;
  const overview = useOverview(resting ? table : null, null, 0);
  const { headline, main, invites } = (resting && standingsScene(overview)) || sceneOf(seat, stage, beat);
  const started = table.phase !== "lobby" && table.phase !== "over";
  const staged = started && table.phase !== "paused";

  useTitle(`${game.words.name} ${table.code}`);
  useWakeLock(true);
  useKeptPass(update);
  useNews(seat);

  return (
    <div class={`tv ${staged ? stage.scenery(table) : ""}`} data-phase={table.phase} style={{ "--beat": `${beat}ms` }}>
      <Tension deadline={inRound(table) ? table.deadline : null} />
      <header class="tv-head">
        <p class="tv-where">
          <b class="display">{game.words.name}</b>
          {started && <span>{game.progress(table)}</span>}
        </p>
        <Fit>
          <h1 key={headline}>{headline}</h1>
        </Fit>
        <Clock deadline={deadlineOf(table)} seconds={inRound(table) ? table.options.clock : SHORT_WAIT} />
      </header>
      <main class="tv-main">{main}</main>
      <footer class="tv-foot">
        <Status seat={seat} online={online} />
        <Controls stage={stage} table={table} beat={beat} />
        {!invites && !table.vote && <Join code={table.code} locked={table.locked} />}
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
  if (phase === "over") return { headline: whoWon(seat), main: <Finale seat={seat} beat={beat} /> };
  return { headline: headline(seat), main: <Show key={seat.table.deal} seat={seat} beat={beat} /> };
}
