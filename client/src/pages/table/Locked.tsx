import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Empty, Notice } from "../../ui/Empty";
import { onDemand } from "../../ui/onDemand";
import { Page } from "../../ui/Page";
import { t } from "./strings";

const PassSheet = onDemand(async () => (await import("./PassSheet")).PassSheet);

type Props = { code: string; note?: string; onPass: () => void; children?: ComponentChildren };

/** All that someone with only the code may know. The line keeps knocking, so this gives way once the table opens. */
export function Locked({ code, note, onPass, children }: Props) {
  const [asking, setAsking] = useState(false);
  const dock = (
    <>
      {children}
      <Button kind={children ? "plain" : "main"} icon="lock" onClick={() => setAsking(true)}>
        {t.havePass}
      </Button>
    </>
  );
  return (
    <Page title={t.locked} dock={dock}>
      {note && <Notice tone="warn">{note}</Notice>}
      <Empty>{t.lockedWhy}</Empty>
      {asking && <PassSheet code={code} onPass={onPass} onClose={() => setAsking(false)} />}
    </Page>
  );
}
