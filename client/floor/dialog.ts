import polyfill from "dialog-polyfill";

/** Safari has `<dialog>` from 15.4. Each one is taken over when it is first shown. */
export function supplyDialogs() {
  if (window.HTMLDialogElement) return;
  const styles = document.styleSheets[0];
  styles?.insertRule("dialog { position: fixed; right: 0; bottom: 0; left: 0 }");
  styles?.insertRule("dialog:not([open]) { display: none }");
  styles?.insertRule("._dialog_overlay, dialog + .backdrop { position: fixed; top: 0; right: 0; bottom: 0; left: 0 }");
  styles?.insertRule("dialog + .backdrop { background: rgba(20, 13, 8, 0.65) }");
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement) {
      polyfill.forceRegisterDialog(this);
      this.showModal();
    },
  });
}
