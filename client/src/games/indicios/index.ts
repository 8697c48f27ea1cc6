import type { IndiciosHand, IndiciosView } from "../../protocol";
import type { Game } from "../../table/contract/game";
import { Art } from "./Art";
import { Length, Options } from "./Options";
import { Play } from "./Play";
import { t } from "./strings";

export const indicios: Game<IndiciosView, IndiciosHand> = {
  words: t,
  teams: ["yellow", "blue"],
  Art,
  needsClues: true,
  defaults: {
    clock: 60,
    strict_spelling: false,
    chat: true,
    public: false,
    pace: 0,
    categories: [],
    level: "any",
    region: "",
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
  Length,
  Options,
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
