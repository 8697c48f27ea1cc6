import { useState } from "preact/hooks";
import { bare } from "../../api/codes";
import { useTask } from "../../api/hooks";
import { tryPass } from "../../api/screens";
import { t } from "../../table/passWords";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { explain } from "../../ui/refusals";
import { Sheet } from "../../ui/Sheet";

export function PassSheet({ code, onPass, onClose }: { code: string; onPass: () => void; onClose: () => void }) {
  const [pass, setPass] = useState("");
  const { run, busy, error } = useTask();
  function submit(event: Event) {
    event.preventDefault();
    run(() => tryPass(code, bare(pass)).then(onPass));
  }
  return (
    <Sheet title={t.title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field
          autofocus
          label={t.pass}
          hint={t.why}
          value={pass}
          onValue={setPass}
          error={error && (error.code === "table_locked" ? t.wrong : explain(error))}
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
        />
        <Button kind="main" type="submit" disabled={busy}>
          {t.enter}
        </Button>
      </form>
    </Sheet>
  );
}
