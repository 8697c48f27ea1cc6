import { isResting, useOverview } from "../../../api/polling/useOverview";
import type { Seat } from "../../../table/contract/game";
import { Between } from "./Between";
import { Console } from "./Console";

const CONSOLE_MS = 2000;
/** There may be a hundred of them, watching a final. */
const ONLOOKER_MS = 10_000;

type Props = { seat: Seat; token: string; seq: number; seated: boolean };

/** The room of a class, a tournament or a big table. `seated` is whether this device has a table in the round. */
export function Room({ seat, token, seq, seated }: Props) {
  const { table } = seat;
  const hosting = table.host === seat.you?.id;
  const overview = useOverview(table, token, hosting ? CONSOLE_MS : ONLOOKER_MS, hosting && seq);
  if (isResting(table)) return <Between seat={seat} token={token} overview={overview} />;
  return <Console seat={seat} overview={overview} seated={seated} />;
}
