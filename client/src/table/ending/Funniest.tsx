import "./ending.css";
import type { ResultView } from "../../protocol";
import { Avatar } from "../../ui/Avatar";
import type { Seat } from "../contract/game";
import { sideOf } from "../pieces/sides";
import { medalOf } from "./Awards";
import { t } from "./strings";

type Props = { seat: Seat; result: ResultView };

const votesFor = ({ laughs }: ResultView, at: number) => Object.values(laughs).filter((n) => n === at).length;

/** As the vote stands. A tie is shared. */
export function isFunniest(result: ResultView, at: number): boolean {
  const votes = votesFor(result, at);
  return votes > 0 && result.nominees.every((_, other) => votesFor(result, other) <= votes);
}

/** The vote on a phone. Nobody votes for their own. */
export function Funniest({ seat, result }: Props) {
  const me = seat.you?.id ?? "";
  return (
    <section class="stack tight">
      <h2 class="center">{t.funniest}</h2>
      <div class="nominees">
        {result.nominees.map(({ player }, at) => (
          <button
            key={at}
            type="button"
            class="card"
            aria-pressed={result.laughs[me] === at}
            disabled={!seat.can("laugh") || player === me}
            onClick={() => seat.send({ type: "laugh", nominee: at })}
          >
            <Nominee seat={seat} result={result} at={at} />
          </button>
        ))}
      </div>
    </section>
  );
}

export function Nominee({ seat: { table, people, name }, result, at }: Props & { at: number }) {
  const miss = result.nominees[at];
  if (!miss) return null;
  const votes = votesFor(result, at);
  const leads = isFunniest(result, at);
  return (
    <span class={leads ? "nominee leads" : "nominee"}>
      <span>
        <span class="display" lang={table.lang}>
          {t.quoted(miss.text)}
        </span>{" "}
        <small>{t.meant(miss.answer)}</small>
      </span>
      <Avatar player={sideOf(miss.player, people)} />
      <span class="unseen">{name(miss.player)}</span>
      {votes > 0 && (
        <b key={votes} class="nominee-votes" role="img" aria-label={t.votes(votes)}>
          {leads && <img src={medalOf("funniest")} alt="" />}
          {votes}
        </b>
      )}
    </span>
  );
}
