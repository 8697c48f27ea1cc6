import type { ApiError } from "../api/api";
import type { Intent } from "../api/connection";
import { listOf } from "../i18n/format";
import type { Private, Update } from "../protocol";
import { explain } from "../ui/refusals";
import { toast } from "../ui/toast";
import type { Games, Seat } from "./contract/game";
import { everyone, sideOf } from "./pieces/sides";
import { t } from "./strings";

const MOST_NAMES = 3;

/** Being second to these is no fault: someone else has already moved the game on. */
const HARMLESS_IF_LATE = ["continue", "next_clue", "wait", "open_card", "skip"];

/** Of the `actors`, all on this device, the first that may make a move makes it. */
export function seatOf(
  games: Games,
  update: Update,
  actors: Private[],
  deliver: (intent: Intent) => Promise<void>,
): Seat {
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
    game: games[table.game],
    games,
    you: actors[0] ?? null,
    actors,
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
