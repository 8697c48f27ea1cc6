import { api } from "../../api/api";
import { useTask } from "../../api/hooks";
import { navigate } from "../../browser/address";
import type { RunView } from "../../protocol";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Empty";
import { explain } from "../../ui/refusals";

/** Begins an endless run, or goes back to the unfinished one. */
export function NewRun({ lang, children }: { lang: string; children: string }) {
  const { run, busy, error } = useTask();
  const begin = () => run(async () => navigate(`run/${(await api<RunView>("runs", { body: { lang } })).id}`));
  return (
    <>
      {error && <Notice tone="bad">{explain(error)}</Notice>}
      <Button icon="play" disabled={busy} onClick={begin}>
        {children}
      </Button>
    </>
  );
}
