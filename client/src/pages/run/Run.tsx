import "./run.css";
import { api } from "../../api/api";
import { useTask } from "../../api/hooks";
import { useFresh } from "../../api/useFresh";
import type { PageProps } from "../../browser/address";
import type { RunView } from "../../protocol";
import { CLUES_PER_CARD, ClueCard } from "../../table/pieces/ClueCard";
import { AnswerCard } from "../../table/pieces/Flip";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Empty";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { PendingPage } from "../../ui/PendingPage";
import { explain } from "../../ui/refusals";
import { Announcer, Clues, Controls, headline, type SoloMove } from "../daily/SoloCard";
import { ChallengeButton, Summary } from "./Summary";
import { t } from "./strings";

const LIVES = [0, 1, 2];
const HEART = "M12 20.5C5 15.5 3 12 3 8.8a4.7 4.7 0 0 1 9-1.9 4.7 4.7 0 0 1 9 1.9c0 3.2-2 6.7-9 11.7z";

/** Its address is also the challenge: whoever opens it plays the same cards. */
export default function Run({ params }: PageProps) {
  const path = `runs/${params.id}`;
  const { view, error, reload, take } = useFresh(path, () => api<RunView>(path));
  const send = (move: SoloMove | { type: "next_card" }) =>
    take(api(`${path}/moves`, { body: { ...move, card: view?.card } }));

  if (!view) return <PendingPage title={t.title} error={error} reload={reload} />;
  const name = `run:${view.id}:${view.card}`;
  let dock = <Controls key={name} name={name} view={view} send={send} />;
  if (view.over) dock = <ChallengeButton view={view} />;
  else if (view.outcome) dock = <NextCard deal={() => send({ type: "next_card" })} />;
  return (
    <Page title={t.title} dock={dock} back={`daily?lang=${view.lang}`}>
      <Status view={view} />
      {view.outcome ? (
        <>
          <AnswerCard label={headline(view)} answer={view.answer ?? ""} lang={view.lang} />
          {view.over ? (
            <Summary view={view} />
          ) : (
            <p class="display solo-points">{view.points ? t.won(view.points) : t.lifeLost}</p>
          )}
          <ClueCard ended clues={view.clues} shown={view.shown} lang={view.lang} />
        </>
      ) : (
        <>
          <Aim view={view} />
          <Clues key={name} view={view} send={send} giveUpWhy={t.giveUpWhy} />
        </>
      )}
      <Announcer view={view} />
    </Page>
  );
}

function Status({ view: { level, card, lives, total } }: { view: RunView }) {
  return (
    <div class="row wrap run-status">
      <p class="eyebrow grow">{t.where(level, card)}</p>
      <b class="display">{t.points(total)}</b>
      <span class="run-lives" role="img" aria-label={t.lives(lives)}>
        {LIVES.map((life) => (
          <span key={life} class={life < lives ? "kept" : undefined}>
            <Icon path={HEART} />
          </span>
        ))}
      </span>
    </div>
  );
}

function Aim({ view: { card, most_clues, best, rivals } }: { view: RunView }) {
  const [rival] = rivals;
  const lines = [
    card === 1 && t.rules,
    most_clues < CLUES_PER_CARD && t.mostClues(most_clues),
    card > 1 && rival !== undefined && t.toBeat(rival),
    best && t.yourBest(best),
  ].filter(Boolean);
  return (
    <>
      {card === 1 && rival !== undefined && <Notice icon="trophy">{t.challenged(rival)}</Notice>}
      {lines[0] && <p class="hint">{lines.join(" ")}</p>}
    </>
  );
}

/** It appears where Answer was, so the second half of a double tap must not press it. */
function NextCard({ deal }: { deal: () => Promise<unknown> }) {
  const { run, error } = useTask();
  return (
    <>
      {error && <Notice tone="bad">{explain(error)}</Notice>}
      <Button kind="main" onClick={(event) => event.detail < 2 && run(deal)}>
        {t.next}
      </Button>
    </>
  );
}
