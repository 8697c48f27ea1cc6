import "./breadcrumbs.css";
import { Dots } from "../../ui/Empty";
import { Icon } from "../../ui/Icon";
import { t } from "./strings";

export const MOST_CLUES = 5;
const LONG_CLUE = 56;

const CRUMBS = [
  "M8 9C12 3 22 2 29 5s10 12 7 20-10 13-19 11S1 28 3 20c1-4 3-8 5-11z",
  "M6 12C9 5 16 2 24 3c9 2 14 9 13 18-1 10-8 17-18 16C8 36 1 24 6 12z",
  "M4 16C5 8 13 4 20 3c8 0 16 5 17 14s-2 17-12 19C14 39 2 30 4 16z",
];

type Props = {
  clues: readonly string[];
  /** The table's language, for a screen reader's voice. */
  lang?: string;
  /** Shows that the next clue is being written. */
  writing?: boolean;
  /** Leaves out the crumbs still to come. */
  short?: boolean;
  /** The round is over: the trail is short, and no clue stands out as the newest. */
  ended?: boolean;
  /** The index of a clue that was ruled illegal. */
  illegal?: number | null;
};

export function Trail({ clues, lang, writing, ended, short = ended, illegal }: Props) {
  const length = short ? clues.length : MOST_CLUES;
  return (
    <ol class="trail" aria-label={t.clues}>
      {Array.from({ length }, (_, at) => {
        const clue = clues[at];
        const laid = clue !== undefined;
        const next = writing && at === clues.length;
        const newest = at === clues.length - 1 && !ended;
        return (
          <li key={`${at}${laid}`} class={laid ? (newest ? "laid newest" : "laid") : "ahead"} aria-hidden={!laid}>
            {at < length - 1 && (
              <svg class="trail-path" viewBox="0 0 20 40" preserveAspectRatio="none" aria-hidden="true">
                <path d={at % 2 ? "M20 0C20 24 0 16 0 40" : "M0 0C0 24 20 16 20 40"} />
              </svg>
            )}
            <Crumb at={at} />
            {clue && (
              <p class={clue.length > LONG_CLUE ? "slip long" : "slip"} lang={lang}>
                {at === illegal ? <s>{clue}</s> : clue}
              </p>
            )}
            {clue === "" && (
              <p class="slip aloud row">
                <Icon name="speak" />
                {t.saidAloud}
              </p>
            )}
            {next && <Dots />}
          </li>
        );
      })}
    </ol>
  );
}

export function Crumb({ at }: { at: number }) {
  return (
    <svg class="crumb" viewBox="0 0 40 40" aria-hidden="true">
      <path d={CRUMBS[at % CRUMBS.length]} />
      <text x="20" y="27">
        {at + 1}
      </text>
    </svg>
  );
}
