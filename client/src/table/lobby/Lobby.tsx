import "./lobby.css";
import { useState } from "preact/hooks";
import { listOf } from "../../i18n/format";
import type { LobbyView } from "../../protocol";
import { Button, LinkButton } from "../../ui/Button";
import { Notice } from "../../ui/Empty";
import { onDemand } from "../../ui/onDemand";
import { explain } from "../../ui/refusals";
import { BotList } from "../bots";
import type { Seat } from "../contract/game";
import { FaceButton } from "../faces/FaceButton";
import { Waiting } from "../play/RevealScreen";
import { Screen } from "../Screen";
import { summary, vanished } from "../setup/summary";
import { Invite } from "./Invite";
import { Lesson } from "./Lesson";
import { Roster } from "./Roster";
import { t } from "./strings";

const Settings = onDemand(async () => (await import("./Settings")).Settings);

export function Lobby({ seat }: { seat: Seat }) {
  const { table, you, can, send } = seat;
  const game = seat.game;
  const [editing, setEditing] = useState(false);
  const hosting = table.host === you?.id && !table.quick;
  const obstacle = table.lobby?.obstacle;
  const why = obstacle && (game.words.obstacles[obstacle] ?? explain(obstacle));

  let prompt = t.waitForHost(seat.name(table.host));
  if (hosting) prompt = obstacle === "too_few" || obstacle === "empty_team" ? t.invite : obstacle ? t.almost : t.ready;
  if (table.deadline) prompt = table.quick ? t.looking : t.startingSoon;

  let dock = why ? <p class="waiting">{why}</p> : <Waiting seat={seat} />;
  if (!you) {
    dock = (
      <LinkButton kind="main" href={`t/${table.code}`}>
        {t.takeSeat}
      </LinkButton>
    );
  } else if (hosting || can("start")) {
    dock = (
      <>
        {why && (
          <p id="obstacle" class="obstacle">
            {why}
          </p>
        )}
        {can("split") && (
          <Button kind={can("start") ? "quiet" : "main"} small={can("start")} onClick={() => send({ type: "split" })}>
            {t.split}
          </Button>
        )}
        {(can("start") || !can("split")) && (
          <Button
            kind="main"
            disabled={!can("start")}
            aria-describedby={why ? "obstacle" : undefined}
            onClick={() => send({ type: "start" })}
          >
            {t.start}
          </Button>
        )}
      </>
    );
  } else if (table.quick) {
    dock = <p class="waiting">{t.botsWillFill}</p>;
  }

  // A host's first job is to bring people in. A guest has time to learn the game.
  const inviting = hosting || !you;
  const invite = <Invite code={table.code} />;
  const welcome = (
    <>
      <FaceButton seat={seat} />
      <Lesson game={game} />
    </>
  );
  return (
    <Screen prompt={prompt} dock={dock} aside={inviting ? invite : welcome}>
      <Roster seat={seat} />
      {inviting ? welcome : invite}
      {table.players.some(({ bot }) => bot) && <BotList players={table.players} />}
      {table.lobby && <Warnings seat={seat} lobby={table.lobby} />}
      <section class="plan card">
        <game.Art />
        <div class="grow">
          <h2>{game.words.name}</h2>
          {table.lobby && <b>{t.about(table.lobby.minutes, Boolean(table.options.pace))}</b>}
        </div>
        <ul class="row wrap">
          {summary(seat).map((fact) => (
            <li key={fact} class="tag">
              {fact}
            </li>
          ))}
        </ul>
        <div class="row even">
          {can("configure") && (
            <Button small icon="sliders" onClick={() => setEditing(true)}>
              {t.settings}
            </Button>
          )}
          <LinkButton small kind="quiet" icon="book" href={`rules?game=${table.game}`} target="_blank">
            {t.howToPlay}
          </LinkButton>
        </div>
      </section>
      {editing && can("configure") && <Settings seat={seat} onClose={() => setEditing(false)} />}
    </Screen>
  );
}

function Warnings({ seat: { table }, lobby: { deck, cards } }: { seat: Seat; lobby: LobbyView }) {
  const botsStudy = deck.name !== null && table.players.some(({ bot }) => bot);
  const empty = vanished(table);
  const rushed = table.options.clock > 0 && table.players.some(({ via }) => via);
  return (
    <>
      {deck.deleted && <Notice tone="warn">{t.deckDeleted}</Notice>}
      {empty.length > 0 && <Notice tone="warn">{t.noCardsIn(listOf(empty))}</Notice>}
      {deck.cards > 0 && deck.cards < cards && <Notice tone="warn">{t.shortDeck(deck.cards, cards)}</Notice>}
      {botsStudy && <Notice>{deck.clued ? t.botsStudied : `${t.botsStudied} ${t.botsHaveNoClues}`}</Notice>}
      {rushed && <Notice>{t.sharedClock}</Notice>}
    </>
  );
}
