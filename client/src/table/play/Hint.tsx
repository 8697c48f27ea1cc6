import { useEffect, useState } from "preact/hooks";
import { load, save } from "../../browser/storage";
import type { TableView } from "../../protocol";
import { IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { t } from "./strings";

type Props = { topic: string; table: TableView & { round: number }; children: string };

const firstShown = () => load<Record<string, string>>("hints", {});

/** Shows for the one round in which this browser first meets the topic. */
export function Hint({ topic, table, children }: Props) {
  const [, redraw] = useState({});
  const round = `${table.code}:${table.round}`;
  const note = (when: string) => save("hints", { ...firstShown(), [topic]: when });
  useEffect(() => {
    if (!firstShown()[topic]) note(round);
  });
  if ((firstShown()[topic] ?? round) !== round) return null;
  const dismiss = () => {
    note("dismissed");
    redraw({});
  };
  return (
    <div class="tip notice warn">
      <Icon name="bulb" />
      <p class="grow">{children}</p>
      <IconButton icon="close" label={t.gotIt} onClick={dismiss} />
    </div>
  );
}
