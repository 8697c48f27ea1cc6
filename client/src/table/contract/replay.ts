import type { ComponentType } from "preact";
import type { Someone } from "../../ui/Avatar";
import type { GameView } from "./game";

export type StepProps<View> = {
  view: View;
  /** The step before, if it was of the same round. */
  before?: View;
  /** The round's last step. Its reveal, if it got that far, holds what was hidden at the time. */
  last: View;
  players: readonly Someone[];
  lang: string;
};

/** What a game's `Replay.tsx` exports. It is loaded only by the replay page. */
export type Replayer<View = GameView> = {
  /** What has just happened, in a line. Null skips a step that changed nothing on show. */
  caption: (step: StepProps<View>) => string | null;
  Step: ComponentType<StepProps<View>>;
};
