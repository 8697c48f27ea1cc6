import type { IndiciosHand, IndiciosView } from "../../protocol";
import type { Game } from "../../table/contract/game";
import { SHARED_DEFAULTS } from "../../table/contract/options";
import { onSight } from "../../ui/onDemand";
import { Art } from "./Art";
import step1 from "./lesson/1.svg";
import step2 from "./lesson/2.svg";
import step3 from "./lesson/3.svg";
import { Play } from "./Play";
import { t } from "./strings";

export const indicios: Game<IndiciosView, IndiciosHand> = {
  words: t,
  teams: ["yellow", "blue"],
  Art,
  lesson: [step1, step2, step3],
  needsClues: true,
  defaults: {
    ...SHARED_DEFAULTS,
    clock: 60,
    goal: 400,
    captains: null,
    spoken: false,
  },
  presets: {
    family: { clock: 0, goal: 100, captains: false },
    kids: { clock: 0, goal: 50, captains: false, chat: false },
    video: { clock: 90, goal: 100 },
    classroom: { clock: 90, goal: 50, captains: true, chat: false },
    book: {},
  },
  solo: { goal: 50 },
  Length: onSight(async () => (await import("./Options")).Length),
  Options: onSight(async () => (await import("./Options")).Options),
  settle: (options) => ({ ...options, spoken: options.spoken && !options.public && !options.pace }),
  facts: ({ goal, spoken, captains }) => [
    t.toGoal(goal),
    spoken && t.spoken,
    Boolean(captains) && !spoken && t.captains,
  ],
  Play,
  progress: ({ round, options }) => t.card(round, options.goal),
  turn: ({ round }) => `${round}`,
  skipping: () => t.giveUpWarning,
  isPrivate: ({ secret }) => secret !== null,
};
