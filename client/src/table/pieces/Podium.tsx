import "./standings.css";
import type { Rank } from "../../protocol";
import { Avatar, type Someone, tint } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { sideOf } from "./sides";
import { t } from "./strings";

const STEPS = 3;
const MOST_FACES = 4;
const CONFETTI = Array.from({ length: 18 }, (_, n) => n);

type Props = { ranking: readonly Rank[]; players: readonly Someone[]; winners: readonly string[] };

/** Whoever did not stay to the end is listed below the steps, whatever their score. */
export function Podium({ ranking, players, winners }: Props) {
  const standings = ranking.map((rank) => ({ ...rank, side: sideOf(rank.side, players) }));
  const steps = standings.filter(({ out }) => !out).slice(0, STEPS);
  const rest = standings.slice(steps.length);
  return (
    <section class="podium stack tight" aria-label={t.podium}>
      <div class="confetti" aria-hidden="true">
        {winners.length > 0 &&
          CONFETTI.map((n) => <i key={n} class={`tint-${n % 8}`} style={{ "--n": n, "--x": (n * 37) % 100 }} />)}
      </div>
      <ol class="podium-steps">
        {steps.map(({ side, score, place }) => (
          <li key={side.id} class={tint(side)} style={{ "--place": place }}>
            {winners.includes(side.id) && (
              <span class="podium-crown" role="img" aria-label={t.winner}>
                <Icon name="crown" />
              </span>
            )}
            <span class="podium-faces">
              {facesOf(side, players).map((player) => (
                <Avatar key={player.id} player={player} />
              ))}
            </span>
            <b class="clip">{side.name}</b>
            <span class="podium-block">
              <span class="display">{place}</span>
              {t.points(score)}
            </span>
          </li>
        ))}
      </ol>
      {rest.length > 0 && (
        <ol class="list card" start={steps.length + 1}>
          {rest.map(({ side, score, place, out }) => (
            <li key={side.id}>
              <span class="display">{place}</span>
              <Avatar player={side} />
              <b class="grow clip">{side.name}</b>
              {out && <small class="tag">{t.out[out]}</small>}
              {t.points(score)}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

/** A team is shown by some of its members. */
function facesOf(side: Someone, players: readonly Someone[]): Someone[] {
  const members = players.filter(({ team }) => team === side.id);
  return members.length ? members.slice(0, MOST_FACES) : [side];
}
