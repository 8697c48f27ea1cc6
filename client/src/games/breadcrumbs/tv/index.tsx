import type { BreadcrumbsView } from "../../../protocol";
import type { Sound } from "../../../tv/sound/sounds";
import type { Stage } from "../../../tv/stage";
import { t } from "../strings";
import { turnsOf } from "../turns";
import { Round } from "./Round";
import { Showdown } from "./Showdown";

export default {
  Show: ({ seat, beat }) =>
    seat.table.reveal ? <Showdown seat={seat} reveal={seat.table.reveal} beat={beat} /> : <Round seat={seat} />,
  scenery: () => "tv-wood",
  headline({ table, name }) {
    if (table.reveal) return t.revealPrompt;
    if (table.phase === "clue") return t.writing(name(table.cluegiver), table.clues.length + 1);
    return table.last_call ? t.lastCall : t.following(name(table.cluegiver));
  },
  sound: (before, now) => ((now.guessed?.length ?? 0) > (before.guessed?.length ?? 0) ? "step" : null),
  cues({ reveal }) {
    if (!reveal) return [];
    const { secret, verdicts, target, outcome } = turnsOf(reveal);
    return [
      ...reveal.guesses.map((_, at): [number, Sound] => [at, "flip"]),
      [secret - 1.3, "roll"],
      [secret, "secret"],
      [verdicts, reveal.guesses.some(({ right }) => right) ? "right" : "wrong"],
      [target, "roll"],
      [outcome, reveal.outcome === "hit" ? "hit" : "flop"],
    ];
  },
} satisfies Stage<BreadcrumbsView>;
