import { explain } from "../i18n/refusals";
import { listOf } from "../i18n/strings";
import type { ApiError } from "../net/api";
import type { Intent } from "../net/connection";
import { everyone, sideOf } from "../pieces/sides";
import type { AnyHand, Move, Private, Table, TableView, Update, You } from "../protocol";
import type { Someone } from "../ui/Avatar";
import { toast } from "../ui/toast";
import { t } from "./strings";

const MOST_NAMES = 3;

/** Being second to these is no fault: someone else has already moved the game on. */
const HARMLESS_IF_LATE = ["continue", "next_clue", "wait", "open_card", "skip"];

export type GameView<T = Table> = T extends TableView ? Omit<T, keyof TableView> : never;

/** The table as one player sees it, and the way to act on it. A spectator has no `you` and can do nothing. */
export type Seat<View = GameView, Hand = AnyHand> = {
  table: TableView & View;
  you: (You & Hand) | null;
  /** With those who have left. */
  people: Someone[];
  name: (id: string | null | undefined) => string;
  names: (ids: readonly string[]) => string;
  can: (type: Move["type"]) => boolean;
  /** Throws the refusal. */
  attempt: (intent: Intent) => Promise<void>;
  /** Shows the refusal, and says whether the move was taken. */
  send: (intent: Intent) => Promise<boolean>;
};

/** Of the `actors`, all on this device, the first that may make a move makes it. */
export function seatOf(update: Update, actors: Private[], deliver: (intent: Intent) => Promise<void>): Seat {
  const { table } = update;
  const people = everyone(table);
  const name = (id: string | null | undefined) => sideOf(id, people).name;
  const able = (type: string) => actors.find((actor) => actor.can.includes(type));
  const attempt = (intent: Intent) => {
    const actor = (able(intent.type) ?? actors[0])?.id;
    return deliver({ prompt: table.prompt, ...(actor !== update.you?.id && { as: actor }), ...intent });
  };
  return {
    table,
    you: actors[0] ?? null,
    people,
    name,
    names(ids) {
      const named = ids.length > MOST_NAMES ? ids.slice(0, MOST_NAMES - 1) : ids;
      const rest = ids.length - named.length;
      return listOf([...named.map(name), ...(rest ? [t.others(rest)] : [])]);
    },
    can: (type) => Boolean(able(type)),
    attempt,
    send: (intent) =>
      attempt(intent).then(
        () => true,
        (error: ApiError) => {
          if (error.code !== "too_late" || !HARMLESS_IF_LATE.includes(intent.type)) toast(explain(error), "bad");
          return false;
        },
      ),
  };
}
