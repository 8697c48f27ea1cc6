import "./indicios.css";
import { useRef, useState } from "preact/hooks";
import type { IndiciosHand, IndiciosReveal, IndiciosView } from "../../protocol";
import { isAloneWithBots } from "../../table/bots";
import type { Seat } from "../../table/contract/game";
import { ClueCard, Missed, Stakes } from "../../table/pieces/ClueCard";
import { PHONE_LAG, phoneBeat } from "../../table/pieces/phases";
import { teamName } from "../../table/pieces/sides";
import { Composer } from "../../table/play/Composer";
import { Hint } from "../../table/play/Hint";
import { Previous, RevealScreen, Waiting } from "../../table/play/RevealScreen";
import { Secret } from "../../table/play/Secret";
import { t as play } from "../../table/play/strings";
import { Screen } from "../../table/Screen";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { common } from "../../ui/common";
import { Notice } from "../../ui/Empty";
import { onDemand, onSight } from "../../ui/onDemand";
import { Dice } from "./Dice";
import { guessingTeam, isLevel, justClose } from "./moments";
import { Race } from "./Race";
import { Reveal } from "./Reveal";
import { t } from "./strings";

type Props = { seat: Seat<IndiciosView, IndiciosHand> };

const Guide = onSight(async () => (await import("./Guide")).Guide);
const BoardSheet = onDemand(async () => (await import("./BoardSheet")).BoardSheet);

export function Play({ seat }: Props) {
  const { reveal, deal } = seat.table;
  return reveal ? <Scoring seat={seat} reveal={reveal} /> : <Card key={deal} seat={seat} />;
}

function Card({ seat }: Props) {
  const { table, you, people, can, send } = seat;
  const [secretShown, showSecret] = useState(false);
  const shown = table.clues.length;
  const reading = you?.id === table.reader;
  const hint = can("mark") ? "aloud" : can("guess") || can("suggest") ? "guessing" : reading ? "reading" : null;
  const dock = (
    <>
      {shown > 0 && <Stakes shown={shown} of={table.clue_count} strikes={table.strikes} worth={table.worth} />}
      <Tried seat={seat} />
      {justClose(table) && (
        <p class="close-call" role="status">
          {t.close}
        </p>
      )}
      <Controls seat={seat} />
    </>
  );
  const secret = you?.secret && (
    <Secret
      secret={you.secret}
      lang={table.lang}
      shown={secretShown}
      onToggle={() => showSecret(!secretShown)}
      label={t.showAnswer}
    />
  );
  const notes = (
    <>
      {table.round === 1 && shown < 2 && table.dice && <Dice dice={table.dice} />}
      {isAloneWithBots(table) ? (
        <Guide seat={seat} />
      ) : (
        hint && (
          <Hint topic={hint} table={table}>
            {t.hint[hint]}
          </Hint>
        )
      )}
      {table.previous && (
        <Previous answer={table.previous.answer}>
          <Reveal reveal={table.previous} players={people} lang={table.lang} />
          <ClueCard clues={table.previous.clues} lang={table.lang} ended />
        </Previous>
      )}
    </>
  );
  return (
    <Screen
      prompt={promptOf(seat)}
      dock={dock}
      pinned={
        <div class="stack tight">
          <Score seat={seat} />
          {secret}
        </div>
      }
      moment={`${table.deal} ${shown} ${table.strikes}`}
    >
      {shown ? (
        <ClueCard
          clues={secretShown && you?.card?.length ? you.card : table.clues}
          shown={shown}
          team={table.reading}
          lang={table.lang}
        />
      ) : (
        <div class="card-back display" aria-hidden="true">
          <span>?</span>
        </div>
      )}
      <div class="card-exits row wrap center">
        {can("give_up") && (
          <Confirm
            small
            kind="quiet"
            icon="flag"
            label={t.giveUp}
            warning={t.giveUpWarning}
            onConfirm={() => send({ type: "give_up" })}
          />
        )}
        {can("void") && (
          <Confirm
            small
            kind="quiet"
            icon="shuffle"
            label={play.void}
            warning={t.voidWarning}
            onConfirm={() => send({ type: "void" })}
          />
        )}
      </div>
      {notes}
    </Screen>
  );
}

/** The printed board is a tap away. */
function Score({ seat: { table }, delay }: Props & { delay?: number }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="race-button" title={t.board} onClick={() => setOpen(true)}>
        <Race view={table} delay={delay} />
        <span class="unseen">{t.board}</span>
      </button>
      {open && <BoardSheet scores={table.scores} onClose={() => setOpen(false)} />}
    </>
  );
}

function promptOf({ table, you, can, name }: Props["seat"]): string {
  const guessing = guessingTeam(table);
  if (can("open_card")) return t.openWhenReady;
  if (can("mark")) return table.clues.slice(-1)[0] ? t.readAloud(table.clues.length) : t.makeUp(table.clues.length);
  if (can("guess"))
    return !can("next_clue")
      ? table.clue_count > 1
        ? t.lastClue
        : t.onlyClue
      : table.captain
        ? t.youAreCaptain
        : t.answerOrAsk;
  if (can("suggest")) return t.suggestTo(name(table.captain));
  if (table.options.spoken && you && table.guessers?.includes(you.id)) return t.listen(name(table.reader));
  return table.clues.length ? t.isGuessing(teamName(guessing)) : t.notOpened(teamName(guessing));
}

/** The team's suggestions, which a tap sends or backs, and the answers that it has already spent. */
function Tried({ seat: { table, you, can, send, names } }: Props) {
  const type = can("guess") ? "guess" : "suggest";
  const wrong = table.answers?.filter(({ text }) => text) ?? [];
  // They stay in the order in which they came, or one that gained a backer would slide under the captain's thumb.
  const came = useRef<string[]>([]).current;
  for (const { text } of you?.suggestions ?? []) if (!came.includes(text)) came.push(text);
  const suggestions = [...(you?.suggestions ?? [])].sort((a, b) => came.indexOf(a.text) - came.indexOf(b.text));
  return (
    <div class="tried" role="log" aria-label={t.tried}>
      {suggestions.map(({ text, players }) => (
        <Button key={text} small icon={type === "guess" ? "send" : "plus"} onClick={() => send({ type, text })}>
          <span class="unseen">{type === "guess" ? t.answerWith : t.back}</span> {text}{" "}
          <span class="tag">{players.length > 1 ? `×${players.length}` : names(players)}</span>
        </Button>
      ))}
      {wrong.map((answer) => (
        <Missed key={answer.text} answer={answer} lang={table.lang} />
      ))}
    </div>
  );
}

function Controls({ seat }: Props) {
  const { table, you, can, send } = seat;
  if (you && table.late?.includes(you.id)) return <p class="waiting">{t.nextCard}</p>;
  if (can("open_card")) {
    return (
      <Button kind="main" onClick={() => send({ type: "open_card" })}>
        {t.openCard}
      </Button>
    );
  }
  if (can("mark")) {
    return (
      <>
        <div class="row even">
          <Button kind="danger" icon="close" onClick={() => send({ type: "mark", right: false })}>
            {common.wrong}
          </Button>
          <Button kind="good" icon="check" onClick={() => send({ type: "mark", right: true })}>
            {common.right}
          </Button>
        </div>
        <div class="row">
          <IconButton icon="undo" label={play.undo} disabled={!can("undo")} onClick={() => send({ type: "undo" })} />
          <div class="grow stack">
            <Button kind="main" disabled={!can("next_clue")} onClick={() => send({ type: "next_clue" })}>
              {t.nextClue}
            </Button>
          </div>
        </div>
      </>
    );
  }
  if (!can("guess") && !can("suggest")) return <Waiting seat={seat} />;
  const answering = can("guess");
  const type = answering ? "guess" : "suggest";
  return (
    <Composer
      seat={seat}
      type={type}
      label={answering ? t.yourAnswer : t.yourSuggestion}
      action={answering ? t.answer : t.suggest}
      instead={
        answering && table.clue_count > 1 ? { label: t.nextClue, move: { type: "next_clue" }, main: true } : undefined
      }
    />
  );
}

function Scoring({ seat, reveal }: Props & { reveal: IndiciosReveal }) {
  const { table, people } = seat;
  const aside = (
    <>
      <Score seat={seat} delay={(reveal.guesses.length + 2 + PHONE_LAG) * phoneBeat(table)} />
      {isLevel(table) && <Notice>{t.level}</Notice>}
      <Reveal reveal={reveal} scores={table.scores} reasons={table.reasons} players={people} lang={table.lang} />
    </>
  );
  return (
    <RevealScreen seat={seat} prompt={t.outcome[reveal.outcome]} aside={aside}>
      {isAloneWithBots(table) && <Guide seat={seat} />}
      {reveal.clues.length > 0 && (
        <div class="staged" style={{ "--turn": reveal.guesses.length + 2 }}>
          <ClueCard clues={reveal.clues} shown={table.clues.length} team={reveal.reading} lang={table.lang} ended />
        </div>
      )}
    </RevealScreen>
  );
}
