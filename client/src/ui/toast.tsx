import { signal } from "../browser/signal";

const SHOWN_MS = 4500;

const current = signal<{ text: string; tone: "plain" | "bad" } | null>(null);

/** A passing line at the top of the screen, which a screen reader also says. */
export function toast(text: string, tone: "plain" | "bad" = "plain") {
  const shown = { text, tone };
  current.set(shown);
  setTimeout(() => current.get() === shown && current.set(null), SHOWN_MS);
}

/** An open dialog makes the page behind it inert, so each `Sheet` has one of these too. */
export function Toasts() {
  const shown = current.use();
  return (
    <div class="toasts" role="status">
      {shown && (
        <p key={shown} class={`toast ${shown.tone}`}>
          {shown.text}
        </p>
      )}
    </div>
  );
}
