import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { common } from "./common";
import { Sheet } from "./Sheet";

type Props = { label: string; warning: string; onConfirm: () => void } & ComponentProps<typeof Button>;

/** A button for what cannot be taken back. It asks first. */
export function Confirm({ label, warning, onConfirm, ...look }: Props) {
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <Button {...look} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Sheet title={label} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <div class="row even">
            <Button onClick={() => setAsking(false)}>{common.cancel}</Button>
            <Button kind="danger" onClick={confirm}>
              {label}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
