import { useState } from "preact/hooks";
import { useTask } from "../../../api/hooks";
import { usePolled } from "../../../api/polling/usePolled";
import { navigate } from "../../../browser/address";
import { getName, setToken } from "../../../browser/identity";
import { day } from "../../../i18n/dates";
import { listOf } from "../../../i18n/format";
import type { GameName, Standings as Points, RecordBook, TableSummary } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { Invite } from "../../../table/lobby/Invite";
import { ClubNotices, NoticeSwitch } from "../../../table/notices/Notices";
import { Motions } from "../../../table/play/Motions";
import { sit } from "../../../table/sit";
import { Button, LinkButton } from "../../../ui/Button";
import { Choice, Switch } from "../../../ui/Choice";
import { Confirm } from "../../../ui/Confirm";
import { Loading, Notice } from "../../../ui/Empty";
import { Page } from "../../../ui/Page";
import { explain } from "../../../ui/refusals";
import { Manage } from "../parts/Manage";
import { Standings } from "../parts/Standings";
import { Decks, Members } from "./Lists";
import { t } from "./strings";
import { Tonight } from "./Tonight";

const REFRESH_MS = 20_000;

export function Club({ seat, token, seq }: { seat: Seat; token: string; seq: number }) {
  const { table, can, send } = seat;
  const path = `tables/${table.code}`;
  const { data: book, error } = usePolled<RecordBook>(`${path}/group`, { token, moment: seq, everyMs: REFRESH_MS });
  const [earlier, setSeason] = useState<number | null>(null);
  const season = earlier ?? book?.season ?? 1;
  const points = usePolled<Points>(book ? `${path}/standings?season=${season}` : null, { token, moment: book }).data;
  const [opening, setOpening] = useState(false);
  if (!book)
    return <Page title={t.nameless}>{error ? <Notice tone="bad">{explain(error)}</Notice> : <Loading />}</Page>;

  async function leave() {
    if (!(await send({ type: "leave" }))) return;
    setToken(table.code, null);
    navigate("groups", { replace: true });
  }
  const seasons = Array.from({ length: book.season }, (_, at) => at + 1);
  const alone = book.members.length < 2;
  const dock = (
    <Button kind="main" icon="play" onClick={() => setOpening(true)}>
      {t.tonight}
    </Button>
  );
  return (
    <Page title={book.name || t.nameless} back="groups" dock={dock}>
      <Motions seat={seat} />
      <ClubNotices code={table.code} token={token} seq={seq} />
      {alone && <Invite code={table.code} />}
      {book.tables.length > 0 && (
        <section class="stack tight">
          <h2 class="eyebrow">{t.tables}</h2>
          {book.tables.map((each) => (
            <OpenTable key={each.code} seat={seat} token={token} summary={each} />
          ))}
        </section>
      )}
      {seasons.length > 1 && (
        <Choice
          label={t.seasons}
          look="chips"
          value={season}
          onValue={setSeason}
          options={seasons.map((n) => [n, n])}
        />
      )}
      {points && <Standings rows={points.rows} you={book.you} title={t.season(points.season)} />}
      <Members seat={seat} book={book} />
      {book.games.length > 0 && <PastGames seat={seat} book={book} />}
      <Decks seat={seat} book={book} />
      {!alone && <Invite code={table.code} />}
      <NoticeSwitch />
      <div class="row wrap center">
        {can("disband") && (
          <Manage seat={seat} name={book.name}>
            <Switch
              label={t.lock}
              checked={Boolean(table.locked)}
              onValue={(locked) => send({ type: "lock", locked })}
            />
          </Manage>
        )}
        <Confirm small kind="quiet" icon="leave" label={t.leave} warning={t.leaveWarning} onConfirm={leave} />
      </div>
      {opening && <Tonight seat={seat} token={token} book={book} onClose={() => setOpening(false)} />}
    </Page>
  );
}

function OpenTable({ seat, token, summary }: { seat: Seat; token: string; summary: TableSummary }) {
  const { code, game, phase, pace, seats } = summary;
  const { run, busy, error } = useTask();
  const seated = seats.some(({ id }) => id === seat.you?.id);
  async function go() {
    if (seated) setToken(code, token);
    else await sit(`tables/${code}/players`, { name: seat.name(seat.you?.id) || getName() }, false);
    navigate(`t/${code}`);
  }
  return (
    <div class="card stack tight">
      <div class="row">
        <p class="group-lines grow">
          <b>{[seat.games[game as GameName].words.name, pace ? t.byTurns : t.live].join(" · ")}</b>
          <small class="hint clip">
            {phase === "lobby" ? t.waiting : t.playing} · {seats.map(({ name }) => name).join(", ")}
          </small>
        </p>
        <Button small kind="good" disabled={busy} onClick={() => run(go)}>
          {seated ? t.back : t.join}
        </Button>
      </div>
      {error && <Notice tone="bad">{explain(error)}</Notice>}
    </div>
  );
}

function PastGames({ seat, book }: { seat: Seat; book: RecordBook }) {
  return (
    <section class="stack tight">
      <h2 class="eyebrow">{t.games}</h2>
      <ul class="list card">
        {book.games.map(({ id, game, ended_at, winners, replay }) => (
          <li key={id}>
            <p class="group-lines grow">
              <b class="clip">{t.wonBy(listOf(winners))}</b>
              <small class="hint">
                {seat.games[game as GameName].words.name} · {day(ended_at)}
              </small>
            </p>
            {replay && (
              <LinkButton small kind="quiet" icon="play" href={`replay/${id}`}>
                {t.replay}
              </LinkButton>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
