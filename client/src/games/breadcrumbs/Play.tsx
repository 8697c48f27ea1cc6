import { useRef, useState } from "preact/hooks";
import type { BreadcrumbsHand, BreadcrumbsReveal, BreadcrumbsView } from "../../protocol";
import { BotList, isAloneWithBots } from "../../table/bots";
import type { Seat } from "../../table/contract/game";
import { Verdict } from "../../table/pieces/Flip";
import { Scoreboard } from "../../table/pieces/Scoreboard";
import type { Scores } from "../../table/pieces/sides";
import { Composer } from "../../table/play/Composer";
import { Hint } from "../../table/play/Hint";
import { Previous, RevealScreen, Waiting } from "../../table/play/RevealScreen";
import { Secret } from "../../table/play/Secret";
import { Screen } from "../../table/Screen";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { onSight } from "../../ui/onDemand";
import { Players } from "./Players";
import { Reveal } from "./Reveal";
import { t } from "./strings";
import { Trail } from "./Trail";
import { turnsOf } from "./turns";

type Props = { seat: Seat<BreadcrumbsView, BreadcrumbsHand> };

const LONGEST_CLUE = 160;

const Guide = onSight(async () => (await import("./Guide")).Guide);

export function Play({ seat }: Props) {
  const { table, you } = seat;
  const before = useRef<Scores>(undefined);
  if (table.reveal) return <Scoring seat={seat} reveal={table.reveal} before={before.current} />;
  before.current = table.scores;
  return you?.id === table.cluegiver ? <Giving key={table.round} seat={seat} /> : <Guessing seat={seat} />;
}

function Giving({ seat }: Props) {
  const { table, you, can } = seat;
  const [shown, setShown] = useState(false);
  const [seen, setSeen] = useState(table.clues.length > 0);
  const toggle = () => {
    setShown(!shown);
    setSeen(true);
  };
  const next = table.clues.length + 1;
  // A bot cannot hear, so a clue said to bots alone is a clue lost.
  const heard = table.players.some(({ id, bot }) => !bot && table.guessers?.includes(id));
  const bots = table.players.filter(
    ({ id, bot }) => bot && table.guessers?.includes(id) && !table.guessed?.includes(id),
  );
  const prompt = can("clue") ? (seen ? t.giveClue(next) : t.turnItOver) : t.theyThink;
  const dock = can("clue") ? (
    <Composer
      seat={seat}
      type="clue"
      longest={LONGEST_CLUE}
      label={t.yourClue}
      action={t.sendClue}
      instead={heard && can("say_clue") ? { label: t.saidIt, move: { type: "say_clue" } } : undefined}
    />
  ) : (
    <Waiting seat={seat} />
  );
  const pinned = (
    <div class="stack tight">
      <Players table={table} />
      <Secret secret={you?.secret ?? ""} lang={table.lang} shown={shown} onToggle={toggle} label={t.showSecret}>
        <Target target={you?.target ?? 0} of={table.guessers?.length ?? 0} />
      </Secret>
      {isAloneWithBots(table) && <Guide seat={seat} seen={seen} />}
    </div>
  );
  return (
    <Screen prompt={prompt} dock={dock} pinned={pinned} moment={`${table.round} ${next}`}>
      {shown && can("swap") && (
        <Button small kind="quiet" icon="shuffle" onClick={() => seat.send({ type: "swap" })}>
          {t.swap}
        </Button>
      )}
      {!isAloneWithBots(table) && (
        <Hint topic="cluegiver" table={table}>
          {t.hintGiver}
        </Hint>
      )}
      {seen && bots.length > 0 && <BotList players={bots} />}
      <Round seat={seat} short={Boolean(you?.guesses?.length)} />
      {/* A right guess spells the secret, so the guesses hide with it. */}
      {shown && (
        <ul class="stack tight" aria-label={t.guesses}>
          {you?.guesses?.map(({ player, text, right, close }) => (
            <li key={player} class="guess card">
              <Verdict right={right} close={close} />
              <b class="grow" lang={table.lang}>
                {text}
              </b>
              <small>{seat.name(player)}</small>
            </li>
          ))}
        </ul>
      )}
    </Screen>
  );
}

function Guessing({ seat }: Props) {
  const { table, you, can } = seat;
  const guessing = Boolean(you && table.guessers?.includes(you.id));
  const holding = guessing && !table.guessed?.includes(you?.id ?? "");
  const giver = seat.name(table.cluegiver);

  let prompt = table.phase === "clue" ? t.writing(giver, table.clues.length + 1) : t.following(giver);
  if (guessing && table.phase === "guess") prompt = t.waitingFor(seat.names(table.awaited));
  if (can("wait")) prompt = t.guessOrWait;
  else if (can("guess") && table.last_call) prompt = t.lastCall;

  const dock = holding ? (
    <Composer
      seat={seat}
      type="guess"
      label={t.yourGuess}
      action={t.guess}
      instead={table.last_call ? undefined : { label: t.wait, move: { type: "wait" }, main: true }}
    />
  ) : you?.guess ? (
    <p class="waiting">
      <Icon name="lock" />
      <span>
        {t.lockedIn} <b lang={table.lang}>{you.guess}</b>
      </span>
    </p>
  ) : you && table.late?.includes(you.id) ? (
    <p class="waiting">{t.nextRound}</p>
  ) : (
    <Waiting seat={seat} />
  );
  return (
    <Screen
      prompt={prompt}
      dock={dock}
      pinned={<Players table={table} />}
      moment={`${table.round} ${table.clues.length}`}
    >
      {holding && (
        <Hint topic="guesser" table={table}>
          {t.hintGuesser}
        </Hint>
      )}
      {table.target ? <Target target={table.target} of={table.guessers?.length ?? 0} /> : null}
      <Round seat={seat} />
    </Screen>
  );
}

function Round({ seat: { table, people }, short }: Props & { short?: boolean }) {
  return (
    <>
      {table.previous && (
        <Previous answer={table.previous.answer}>
          <Reveal reveal={table.previous} players={people} lang={table.lang} />
          <Trail clues={table.previous.clues} lang={table.lang} ended />
        </Previous>
      )}
      <Trail clues={table.clues} lang={table.lang} writing={table.phase === "clue"} short={short || table.last_call} />
    </>
  );
}

function Target({ target, of }: { target: number; of: number }) {
  return (
    <p class="target">
      <span aria-hidden="true">
        {Array.from({ length: of }, (_, at) => (
          <i key={at} class={at < target ? "wanted" : undefined} />
        ))}
      </span>
      {t.target(target, of)}
    </p>
  );
}

function Scoring({ seat, reveal, before }: Props & { reveal: BreadcrumbsReveal; before?: Scores }) {
  const { table, people } = seat;
  return (
    <RevealScreen
      seat={seat}
      prompt={t.revealPrompt}
      aside={<Reveal reveal={reveal} view={table} reasons={table.reasons} players={people} lang={table.lang} />}
    >
      <div class="staged stack" style={{ "--turn": turnsOf(reveal).outcome + 2 }}>
        {isAloneWithBots(table) && <Guide seat={seat} />}
        <Scoreboard scores={table.scores} before={before} players={people} />
        <Trail clues={reveal.clues} lang={table.lang} illegal={reveal.illegal_clue} ended />
      </div>
    </RevealScreen>
  );
}
