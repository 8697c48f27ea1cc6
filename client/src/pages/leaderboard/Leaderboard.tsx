import "./leaderboard.css";
import { useState } from "preact/hooks";
import { useApi } from "../../api/hooks";
import { usePages } from "../../api/usePages";
import type { PageProps } from "../../browser/address";
import { GAME_NAMES, gameNamed } from "../../games";
import type { Leaderboard as Board, Me, Stats } from "../../protocol";
import { Avatar } from "../../ui/Avatar";
import { LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Empty, Notice } from "../../ui/Empty";
import { Page } from "../../ui/Page";
import { gameName } from "../lists/GameMark";
import { ListEnd } from "../lists/ListEnd";
import { t } from "./strings";

export default function Leaderboard({ query }: PageProps) {
  const [game, setGame] = useState(gameNamed(query.get("game")));
  const list = usePages<Board>(`leaderboard?game=${game}`);
  const leaders = list.pages?.flatMap((page) => page.leaders);
  const me = useApi<Me>("me").data;
  const mine = useApi<Stats>("me/stats").data?.games.find((entry) => entry.game === game);
  if (list.error?.status === 403) {
    return (
      <Page title={t.title}>
        <ListEnd list={list} />
      </Page>
    );
  }
  const dock = (
    <LinkButton kind="main" href="tables">
      {t.play}
    </LinkButton>
  );
  return (
    <Page title={t.title} dock={dock}>
      <Choice
        bare
        label={t.game}
        value={game}
        onValue={setGame}
        options={GAME_NAMES.map((name) => [name, gameName(name)])}
      />
      {mine?.rating != null && mine.place && <Notice icon="trophy">{t.yourPlace(mine.place, mine.rating)}</Notice>}
      {mine?.rating != null && me?.name === null && (
        <Notice icon="trophy">
          <a href="me?tab=profile">{t.guest(mine.rating)}</a>
        </Notice>
      )}
      {leaders?.length === 0 && <Empty>{t.none}</Empty>}
      {leaders?.[0] && (
        <ol class="leaders list card">
          {leaders.map(({ place, name, rating, games, you }) => (
            <li key={name}>
              <span class="leaders-place display" data-place={place}>
                {place}
              </span>
              <Avatar player={{ id: name, name }} />
              <span class="grow">
                <b class="clip">{name}</b>
                <small class="hint">{t.games(games)}</small>
              </span>
              {you && <span class="tag good">{t.you}</span>}
              <b class="leaders-rating display">{rating}</b>
            </li>
          ))}
        </ol>
      )}
      <ListEnd list={list} />
      <p class="hint">{t.how}</p>
    </Page>
  );
}
