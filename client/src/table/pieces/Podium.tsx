import "./standings.css";
import { Avatar, type Someone, tint } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { ranked, type Scores } from "./sides";
import { t } from "./strings";

const STEPS = 3;
const CONFETTI = Array.from({ length: 18 }, (_, n) => n);

type Props = { scores: Scores; players: readonly Someone[]; winners: readonly string[] };

export function Podium({ scores, players, winners }: Props) {
  const standings = ranked(scores, players);
  return (
    <section class="podium stack tight" aria-label={t.podium}>
      <div class="confetti" aria-hidden="true">
        {winners.length > 0 &&
          CONFETTI.map((n) => <i key={n} class={`tint-${n % 8}`} style={{ "--n": n, "--x": (n * 37) % 100 }} />)}
      </div>
      <ol class="podium-steps">
        {standings.slice(0, STEPS).map(({ side, score, place }) => (
          <li key={side.id} class={tint(side)} style={{ "--place": place }}>
            {winners.includes(side.id) && (
              <span class="podium-crown" role="img" aria-label={t.winner}>
                <Icon name="crown" />
              </span>
            )}
            <Avatar player={side} />
            <b class="clip">{side.name}</b>
            <span class="podium-block">
              <span class="display">{place}</span>
              {t.points(score)}
            </span>
          </li>
        ))}
      </ol>
      {standings.length > STEPS && (
        <ol class="list card" start={STEPS + 1}>
          {standings.slice(STEPS).map(({ side, score, place }) => (
            <li key={side.id}>
              <span class="display">{place}</span>
              <Avatar player={side} />
              <b class="grow clip">{side.name}</b>
              {t.points(score)}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
