import { useShareBase } from "../../api/server";
import type { RunView } from "../../protocol";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Empty";
import { share } from "../../ui/share";
import { NewRun } from "../daily/NewRun";
import { t } from "./strings";

export function Summary({ view: { lang, lives, total, solved, level, best, rivals } }: { view: RunView }) {
  const [rival] = rivals;
  const figures = { solved, level, best: Math.max(best ?? 0, total) };
  return (
    <>
      <div class="center">
        <h2>{total > (best ?? 0) ? t.newBest : lives ? t.cleared : t.outOfLives}</h2>
        <p class="display solo-points">{t.points(total)}</p>
      </div>
      <dl class="solo-record">
        {(["best", "solved", "level"] as const).map((name) => (
          <div key={name}>
            <dt>{t.record[name]}</dt>
            <dd class="display">{figures[name]}</dd>
          </div>
        ))}
      </dl>
      {rival !== undefined && (
        <Notice icon="trophy">{total > rival ? t.ahead(rival) : total < rival ? t.behind(rival) : t.level}</Notice>
      )}
      <NewRun lang={lang}>{t.again}</NewRun>
    </>
  );
}

export function ChallengeButton({ view: { id, total, level } }: { view: RunView }) {
  const url = `${useShareBase()}run/${id}`;
  return (
    <Button kind="main" icon="share" onClick={() => share({ text: t.dare(total, level), url })}>
      {t.challenge}
    </Button>
  );
}
