import type { BreadcrumbsHand, BreadcrumbsView } from "../../protocol";
import type { Game } from "../../table/contract/game";
import { SHARED_DEFAULTS } from "../../table/contract/options";
import { onSight } from "../../ui/onDemand";
import { Art } from "./Art";
import step1 from "./lesson/1.svg";
import step2 from "./lesson/2.svg";
import step3 from "./lesson/3.svg";
import { Play } from "./Play";
import { t } from "./strings";

export const breadcrumbs: Game<BreadcrumbsView, BreadcrumbsHand> = {
  words: t,
  teams: [],
  Art,
  lesson: [step1, step2, step3],
  needsClues: false,
  defaults: {
    ...SHARED_DEFAULTS,
    clock: 45,
    variant: "standard",
    ranking: "order",
    open_target: false,
    blind_cluegiver: false,
  },
  presets: {
    family: { clock: 0, ranking: "clue" },
    kids: { clock: 0, ranking: "clue", chat: false },
    video: { clock: 60, ranking: "clue" },
    classroom: { clock: 60, ranking: "clue", chat: false },
    book: {},
  },
  solo: { clock: 0, ranking: "clue" },
  Length: onSight(async () => (await import("./Options")).Length),
  Options: onSight(async () => (await import("./Options")).Options),
  facts: (options) => [
    options.variant === "box" && t.toTen,
    options.ranking === "clue" && t.byClue,
    options.open_target && t.openTarget,
    options.blind_cluegiver && t.blind,
  ],
  Play,
  progress: ({ round, rounds }) => t.round(round, rounds),
  turn: ({ round, clues }) => `${round} ${clues.length}`,
  skipping: ({ phase, clues, last_call }) =>
    t.skipping[phase === "clue" ? (clues.length ? "laterClue" : "firstClue") : last_call ? "lastGuess" : "guess"],
  isPrivate: () => true,
  figures: ({ targets, targets_hit }) => [[t.targets, targets ? `${targets_hit}/${targets}` : null]],
};
