import { common } from "./common";
import { toast } from "./toast";

/** A page on plain HTTP has no `navigator.clipboard`, and a home network is plain HTTP. */
export async function copy(text: string) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  toast(copied ? common.copied : common.copyFailed, copied ? "plain" : "bad");
}

/** The system's share sheet where there is one, or else the clipboard. */
export async function share(content: { text?: string; url?: string }) {
  try {
    await navigator.share(content);
  } catch (error) {
    if ((error as Error).name !== "AbortError") await copy([content.text, content.url].filter(Boolean).join("\n"));
  }
}

function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const area = Object.assign(document.createElement("textarea"), { value: text, className: "unseen", readOnly: true });
  (document.querySelector("dialog[open]") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus();
  return copied;
}
