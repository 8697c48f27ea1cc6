import "../table.css";
import "../play/play.css";
import type { ComponentChildren } from "preact";
import type { Intent } from "../../api/connection";
import { useKeptPass } from "../../api/screens";
import { useWakeLock } from "../../browser/useWakeLock";
import { duration } from "../../i18n/format";
import type { Private, Table, Update } from "../../protocol";
import { common } from "../../ui/common";
import { Dots } from "../../ui/Empty";
import { onSight } from "../../ui/onDemand";
import { useTitle } from "../../ui/Page";
import type { Games, Seat } from "../contract/game";
import { Over } from "../ending/Over";
import { useKeptFace } from "../faces/wear";
import { Lobby } from "../lobby/Lobby";
import { MenuButton } from "../menu/MenuButton";
import { TurnNotices } from "../notices";
import { Clock } from "../pieces/Clock";
import { deadlineOf, inRound, PHONE_LAG, phoneBeat } from "../pieces/phases";
import { Motions } from "../play/Motions";
import { seatOf } from "../seat";
import { useBuzz, useKeyboardRoom } from "../senses";
import { t } from "../strings";
import { Talk } from "../talk/Talk";
import { useNews } from "./news";
import { Paused } from "./Paused";

const SharedDevice = onSight(async () => (await import("../play/SharedDevice")).SharedDevice);
const GuessAlong = onSight(async () => (await import("../audience/GuessAlong")).GuessAlong);

const SHORT_WAIT = 20;

type Props = {
  games: Games;
  update: Update;
  online: boolean;
  token: string | null;
  send: (intent: Intent) => Promise<void>;
  /** A screen of the page's own, in place of the table's. */
  children?: (seat: Seat) => ComponentChildren;
};

/** A table on a phone, from its lobby to its podium. */
export function AtTable({ games, update, online, token, send, children }: Props) {
  const { table, you } = update;
  const { phase, code } = table;
  const game = games[table.game];
  const seats = you ? [you, ...(update.others ?? [])] : [];
  const as = (actors: Private[]) => seatOf(games, update, actors, send);
  const device = as(seats);
  const myTurn = inRound(table) && seats.some(({ id }) => table.awaited.includes(id));
  const team = seats.length === 1 && table.players.find(({ id }) => id === you?.id)?.team;
  const length = table.lobby && !table.options.pace && !children && duration(table.lobby.minutes * 60);
  const started = phase !== "lobby" && phase !== "over";

  useTitle(myTurn ? `● ${t.yourTurn}` : `${game.words.name} ${code}`);
  useBuzz(myTurn ? game.turn(table) : null);
  useWakeLock(phase !== "over" && !table.options.pace);
  useKeyboardRoom();
  useKeptPass(update);
  useNews(device);
  useKeptFace(device, token);

  function screen() {
    if (children) return children(device);
    if (phase === "lobby") return <Lobby seat={device} />;
    if (phase === "over") return <Over seat={device} />;
    if (phase === "paused") return <Paused seat={device} />;
    if (inRound(table) && seats.length > 1) return <SharedDevice seats={seats} as={as} />;
    return <game.Play seat={device} />;
  }

  return (
    <div
      class={table.vote || table.claims?.length ? "at-table asking" : "at-table"}
      data-phase={phase}
      style={{ "--beat": `${phoneBeat(table)}ms`, "--lag": PHONE_LAG }}
      onClickCapture={dropDoubleTap}
    >
      <header class="bar">
        <MenuButton seat={device} pass={you ? update.screen_pass : undefined} />
        <p class="bar-title grow">
          <b class="clip">{started ? game.progress(table) : [game.words.name, length].filter(Boolean).join(" · ")}</b>
          <small class="clip">
            {team && <span class={`tag tint-${team}`}>{common[team]}</span>}
            {seats.length < 2 && `${you ? device.name(you.id) : t.watching} · `}
            {t.table} {code}
          </small>
        </p>
        <Clock deadline={deadlineOf(table)} seconds={inRound(table) ? table.options.clock : SHORT_WAIT} />
        {table.options.chat && <Talk seat={device} token={token} />}
        <div class="line-down" role="status">
          {!online && (
            <p>
              <Dots /> {t.reconnecting}
            </p>
          )}
        </div>
      </header>
      <Motions seat={device} />
      {you && table.options.pace > 0 && <TurnNotices seat={device} token={token} />}
      {screen()}
      {!you && phase !== "lobby" && !children && <GuessAlong table={table} />}
      <Announcer table={table} />
    </div>
  );
}

/** Lines are only ever added here, so a screen reader says each clue once, whatever the screen is doing. */
function Announcer({ table }: { table: Table }) {
  return (
    <div class="unseen" role="log">
      {table.clues.map((clue, at) => (
        <p key={`${table.round} ${at} ${clue}`}>
          {t.clue(at + 1)} <span lang={table.lang}>{clue}</span>
        </p>
      ))}
    </div>
  );
}

/** The second tap would land on whatever the first had put under the thumb: a vote, or the yes to "Are you sure?". */
function dropDoubleTap(event: MouseEvent) {
  if (event.detail !== 2 || !(event.target as Element).matches("button, button *, dialog")) return;
  event.preventDefault();
  event.stopPropagation();
}
