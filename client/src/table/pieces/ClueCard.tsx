import "./clue-card.css";
import type { Answer } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { Verdict } from "./Flip";
import type { Team } from "./sides";
import { t } from "./strings";

export const CLUES_PER_CARD = 10;
const STRIKES = [0, 1, 2];

type Props = {
  /** An empty text is a clue that the reader made up. */
  clues: readonly string[];
  /** How many have been read. The rest, which only the reader has, are printed faintly. */
  shown?: number;
  /** The team in whose colour the card is framed. */
  team?: Team | null;
  lang?: string;
  /** The card is over, so no clue stands out as the newest. */
  ended?: boolean;
};

export function ClueCard({ clues, shown = clues.length, team, lang, ended }: Props) {
  return (
    <div class={`clue-card card framed${team ? ` tint-${team}` : ""}`}>
      <ol class="clue-lines" aria-label={t.clues}>
        {clues.map((clue, at) => (
          <li key={at} class={at === shown - 1 && !ended ? "newest" : at >= shown ? "unread" : undefined}>
            <b aria-hidden="true">{at + 1}</b>
            {clue ? <span lang={lang}>{clue}</span> : <i>{t.madeUp}</i>}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** An answer that did not solve the card. A close one cost no strike, so it is not struck out. */
export function Missed({ answer: { text, close }, lang }: { answer: Pick<Answer, "text" | "close">; lang: string }) {
  return (
    <span class={close ? "missed tag" : "missed tag bad"}>
      <Verdict right={false} close={close} />
      {close ? (
        <span class="clip" lang={lang}>
          {text}
        </span>
      ) : (
        <s class="clip" lang={lang}>
          {text}
        </s>
      )}
    </span>
  );
}

type StakesProps = {
  shown: number;
  of?: number;
  strikes: number;
  worth?: { guessers: number; readers: number } | null;
};

/** How far the card has gone, what a right answer pays now, and the wrong ones spent. */
export function Stakes({ shown, of = CLUES_PER_CARD, strikes, worth }: StakesProps) {
  return (
    <div class="stakes">
      <span class="stakes-pips" role="img" aria-label={t.clueOf(shown, of)}>
        {Array.from({ length: of }, (_, at) => (
          <i key={at} class={at < shown ? "read" : undefined} />
        ))}
      </span>
      {worth && (
        <span class="grow">
          <b key={worth.guessers} class="display">
            {t.worth(worth.guessers)}
          </b>{" "}
          <span class="hint">{t.toReaders(worth.readers)}</span>
        </span>
      )}
      <span class="strikes" role="img" aria-label={t.strikes(strikes, STRIKES.length)}>
        {STRIKES.map((at) => (
          <span key={at} class={at < strikes ? "spent" : undefined}>
            {at < strikes && <Icon name="close" />}
          </span>
        ))}
      </span>
    </div>
  );
}
