import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { common } from "./common";
import { Toasts } from "./toast";

type Props = { title: string; onClose?: () => void; children: ComponentChildren; dock?: ComponentChildren };

/** A dialog that rises from the foot of a phone. It is open for as long as it is rendered, and with no `onClose`
 * only its own buttons lead out. */
export function Sheet({ title, onClose, children, dock }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => document.activeElement === document.body && opener?.focus());
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={id}
      onClose={onClose ?? (() => dialog.current?.showModal())}
      onClick={(event) => event.target === dialog.current && onClose?.()}
    >
      <div class="sheet-head">
        <h2 id={id}>{title}</h2>
        {onClose && <IconButton icon="close" label={common.close} onClick={onClose} />}
      </div>
      <div class="sheet-body stack">{children}</div>
      {dock && <div class="sheet-dock">{dock}</div>}
      <Toasts />
    </dialog>
  );
}
