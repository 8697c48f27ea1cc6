import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

type Props = {
  /** What to do now, in one line. */
  prompt: string;
  /** Stays above the scrolling part, until a keyboard needs the room. */
  pinned?: ComponentChildren;
  /** Comes first on a phone, and stands beside the rest on a wide screen. */
  aside?: ComponentChildren;
  dock?: ComponentChildren;
  /** When it changes, the newest clue is scrolled into view; with none on show, the top is. */
  moment?: string;
  children?: ComponentChildren;
};

export function Screen({ prompt, pinned, aside, dock, moment, children }: Props) {
  const main = useRef<HTMLElement>(null);
  const stage = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const area = stage.current;
    if (!area) return;
    const follow = () => area.querySelector(".newest")?.scrollIntoView({ block: "nearest" });
    if (!area.querySelector(".newest")) area.scrollTop = 0;
    const resizes = new ResizeObserver(follow);
    resizes.observe(area);
    return () => resizes.disconnect();
  }, [moment]);

  // The control that had the focus may have gone with the last screen. Focus that is still somewhere stays there.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    const box = matchMedia("(pointer: fine)").matches && main.current?.querySelector<HTMLElement>(".composer input");
    (box || main.current?.querySelector("h1"))?.focus({ preventScroll: true });
  }, [prompt]);

  return (
    <main ref={main} class="screen">
      <h1 id="prompt" class="prompt" tabIndex={-1} aria-live="polite">
        {prompt}
      </h1>
      {pinned && <div class="pinned">{pinned}</div>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={stage} class={aside ? "stage stack spread" : "stage stack"} tabIndex={0} aria-labelledby="prompt">
        {aside && <div class="stack">{aside}</div>}
        <div class="stack">{children}</div>
      </section>
      {dock && <div class="dock">{dock}</div>}
    </main>
  );
}
