import "./replay.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useApi } from "../../api/hooks";
import { useShareBase } from "../../api/server";
import type { PageProps } from "../../browser/address";
import { urlOf } from "../../browser/address";
import { gameOf } from "../../games";
import { day } from "../../i18n/dates";
import { cardLanguage } from "../../i18n/language";
import type { GameName, Replay as Recording } from "../../protocol";
import type { GameView } from "../../table/contract/game";
import type { Replayer } from "../../table/contract/replay";
import { ScoreChart } from "../../table/ending/ScoreChart";
import { Podium } from "../../table/pieces/Podium";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Notice } from "../../ui/Empty";
import { Page } from "../../ui/Page";
import { PendingPage } from "../../ui/PendingPage";
import { share } from "../../ui/share";
import { gameName } from "../lists/GameMark";
import { t } from "./strings";

const REPLAYERS = import.meta.glob<Replayer>("../../games/*/Replay.tsx", { eager: true });

export default function Replay({ params }: PageProps) {
  const { data, error, reload } = useApi<Recording>(`games/${params.id}`);
  const replayer = data && REPLAYERS[`../../games/${data.game}/Replay.tsx`];
  if (data && replayer) return <Player recording={data} replayer={replayer} />;
  return <PendingPage title={t.title} error={error} reload={reload} />;
}

function stepsOf({ steps, players, lang }: Recording, { caption }: Replayer) {
  const views = steps as GameView[];
  const lasts = new Map(views.map((view) => [view.round, view]));
  return views
    .map((view, at) => {
      const before = views[at - 1]?.round === view.round ? views[at - 1] : undefined;
      return { view, before, last: lasts.get(view.round) ?? view, players, lang };
    })
    .filter(caption);
}

function Player({ recording, replayer }: { recording: Recording; replayer: Replayer }) {
  const steps = useMemo(() => stepsOf(recording, replayer), [recording]);
  const end = steps.length;
  const [at, setAt] = useState(0);
  const move = (by: number) => setAt((now) => Math.min(Math.max(now + by, 0), end));
  useEffect(() => {
    const onKey = ({ key, target, altKey }: KeyboardEvent) => {
      if (altKey || target instanceof HTMLInputElement) return;
      if (key === "ArrowRight") move(1);
      if (key === "ArrowLeft") move(-1);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [end]);
  useEffect(() => {
    scrollTo(0, 0);
    const news = document.querySelectorAll(".replay .newest, .replay main > ol > .guess");
    news[news.length - 1]?.scrollIntoView({ block: "nearest" });
  }, [at]);

  const step = steps[at];
  const dock = (
    <>
      <input
        class="replay-track"
        type="range"
        aria-label={t.step}
        aria-valuetext={t.stepOf(at + 1, end + 1)}
        min={0}
        max={end}
        value={at}
        style={{ "--done": `${(100 * at) / (end || 1)}%` }}
        onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
      />
      <div class="replay-keys row">
        <IconButton icon="back" label={t.previous} disabled={at === 0} onClick={() => move(-1)} />
        <Button kind="main" onClick={() => setAt(step ? at + 1 : 0)}>
          {step ? t.next : t.again}
        </Button>
        <IconButton icon="trophy" label={t.toEnd} disabled={!step} onClick={() => setAt(end)} />
      </div>
    </>
  );
  return (
    <div class="replay">
      <Page title={`${t.title} · ${gameName(recording.game)}`} dock={dock}>
        <div aria-live="polite">
          <p class="eyebrow">
            {step ? gameOf(recording.game as GameName).progress(step.view) : day(recording.ended_at)}
          </p>
          <h2>{step ? replayer.caption(step) : t.ending[recording.ending]}</h2>
        </div>
        {step ? <replayer.Step key={step.view.round} {...step} /> : <Result recording={recording} />}
      </Page>
    </div>
  );
}

function Result({ recording: { id, ranking, players, winners, progress, complete } }: { recording: Recording }) {
  const url = `${useShareBase()}replay/${id}`;
  return (
    <>
      {!complete && <Notice tone="warn">{t.cutShort}</Notice>}
      <Podium ranking={ranking} players={players} winners={winners} />
      <ScoreChart history={progress} players={players} />
      <div class="row even">
        <Button icon="share" onClick={() => share({ url })}>
          {t.share}
        </Button>
        <LinkButton href={urlOf(`api/v1/games/${id}/results.csv?lang=${cardLanguage()}`)} download="">
          {t.csv}
        </LinkButton>
      </div>
    </>
  );
}
