import { useApi } from "../../api/hooks";
import { useServer } from "../../api/server";
import { usePages } from "../../api/usePages";
import { gameOf } from "../../games";
import { day } from "../../i18n/dates";
import { listOf, signed } from "../../i18n/format";
import { language } from "../../i18n/language";
import type { GameName, GameStats, PastGame, PastGames, Stats } from "../../protocol";
import { LinkButton } from "../../ui/Button";
import { common } from "../../ui/common";
import { Empty } from "../../ui/Empty";
import { GameMark, gameName } from "../lists/GameMark";
import { ListEnd } from "../lists/ListEnd";
import { FormChart } from "./FormChart";
import { Medals } from "./Medals";
import { t } from "./strings";

export function Record() {
  const stats = useApi<Stats>("me/stats").data;
  const list = usePages<PastGames>("me/history");
  const games = list.pages?.flatMap((page) => page.games);
  return (
    <>
      {stats?.games.map((entry) => (
        <Figures key={entry.game} stats={entry} />
      ))}
      <Medals />
      {games?.length === 0 && <Empty>{t.noRecord}</Empty>}
      {games?.[0] && (
        <section class="stack tight">
          <h2>{t.history}</h2>
          <ol class="me-history list card">
            {games.map((game) => (
              <Past key={game.id + game.player} game={game} />
            ))}
          </ol>
        </section>
      )}
      <ListEnd list={list} />
    </>
  );
}

function Figures({ stats }: { stats: GameStats }) {
  const { game, guessed, mean_clue, rating, place } = stats;
  const board = useServer()?.public_play;
  const figures = [
    [t.played, stats.played],
    [t.won, stats.won],
    [t.rating, rating],
    ...(gameOf(game as GameName).figures?.(stats) ?? []),
    [t.solved, guessed ? `${stats.solved}/${guessed}` : null],
    [t.meanClue, mean_clue?.toLocaleString(language.get(), { maximumFractionDigits: 1 })],
  ].filter(([, value]) => value != null);
  return (
    <section class="card stack">
      <div class="row">
        <GameMark game={game} />
        <h2 class="grow">{gameName(game)}</h2>
        {place && board && (
          <LinkButton small kind="quiet" icon="trophy" href={`leaderboard?game=${game}`}>
            {t.number(place)}
          </LinkButton>
        )}
      </div>
      <dl class="me-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd class="display">{value}</dd>
          </div>
        ))}
      </dl>
      <FormChart form={stats.form} />
    </section>
  );
}

function Past({ game }: { game: PastGame }) {
  const { won, quit, ending, rating_change: change } = game;
  const unsettled = ending === "abandoned" ? ending : game.place === 1 ? "noWinner" : null;
  const outcome = quit ? "quit" : won ? "won" : unsettled;
  const facts = [day(game.ended_at), t.points(game.score), change !== null && t.ratingChange(signed(change))];
  return (
    <li>
      <a class="row grow" href={`replay/${game.id}`}>
        <span class="me-lines grow">
          <b>{gameName(game.game)}</b>
          {game.others[0] && <small class="hint clip">{common.with(listOf(game.others))}</small>}
          <small class="hint">{facts.filter(Boolean).join(" · ")}</small>
        </span>
        <span class={won ? "tag good" : quit ? "tag bad" : "tag"}>
          {outcome ? t.outcome[outcome] : t.place(game.place)}
        </span>
      </a>
    </li>
  );
}
