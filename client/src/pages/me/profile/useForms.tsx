import { useState } from "preact/hooks";
import { signal } from "../../../browser/signal";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { copy } from "../../../ui/share";
import { FormSheet } from "./FormSheet";
import { type FormName, forms } from "./forms";
import { t } from "./strings";

/** The server shows a recovery code once, so it is held until its owner has it, even if they leave the page. */
const unkeptCode = signal<string | null>(null);

type Props = {
  signedIn: boolean;
  /** The server has taken a form. */
  onChange?: () => void;
  /** And any code that it gave has been kept. */
  onFinish?: () => void;
};

/** The sheet of whichever form is open, and then of the recovery code that it gave. */
export function useForms({ signedIn, onChange, onFinish }: Props) {
  const [asking, ask] = useState<{ form: FormName; name?: string } | null>(null);
  const code = unkeptCode.use();
  const open = (form: FormName, name?: string) => ask({ form, name });
  function done(recoveryCode?: string | null) {
    ask(null);
    unkeptCode.set(recoveryCode ?? null);
    onChange?.();
    if (!recoveryCode) onFinish?.();
  }
  function kept() {
    unkeptCode.set(null);
    onFinish?.();
  }
  if (code) return { open, sheet: <KeepCode code={code} onKept={kept} /> };
  const form = asking && forms({ signedIn, typedName: asking.name, open, done })[asking.form];
  return { open, sheet: form && <FormSheet key={asking.form} form={form} onClose={() => ask(null)} /> };
}

function KeepCode({ code, onKept }: { code: string; onKept: () => void }) {
  const dock = (
    <Button kind="main" onClick={(event) => event.detail < 2 && onKept()}>
      {t.kept}
    </Button>
  );
  return (
    <Sheet title={t.keepCode} dock={dock}>
      <p>{t.keepCodeWhy}</p>
      <p class="me-code card" translate={false}>
        {code}
      </p>
      <Button icon="copy" onClick={() => copy(code)}>
        {t.copy}
      </Button>
    </Sheet>
  );
}
