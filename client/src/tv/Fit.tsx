import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.25;
/** In em. Each try lays the content out again, which takes a television a while. */
const CLOSE_ENOUGH = 0.035;

type Props = {
  /** The largest type wanted, in em. */
  most?: number;
  /** Starts at the top, for a list that grows. */
  top?: boolean;
  children: ComponentChildren;
};

/** Nobody can scroll a television, so this sets its content in the largest type that its box has room for. */
export function Fit({ most = 1, top, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let fitted = "";
    const refit = () => {
      if (!box.current) return;
      fit(box.current, most);
      fitted = sizesOf(box.current);
    };
    // An observer also reports the size that it finds at first.
    const room = new ResizeObserver(() => box.current && sizesOf(box.current) !== fitted && refit());
    const content = new MutationObserver(refit);
    if (box.current) {
      room.observe(box.current);
      content.observe(box.current, { subtree: true, childList: true, characterData: true });
    }
    refit();
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      room.disconnect();
      content.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [most]);
  return (
    <div ref={box} class={top ? "tv-fit top" : "tv-fit"}>
      <div>{children}</div>
    </div>
  );
}

const sizesOf = (box: HTMLElement) => [box.clientWidth, box.clientHeight, box.firstElementChild?.clientHeight].join();

/** Large type never breaks a word. Type under 1em is too small for a sofa, and is the last resort. */
function fit(box: HTMLElement, most: number) {
  const content = box.firstElementChild as HTMLElement;
  const lines = [...content.querySelectorAll("p.display, .tv-name, .podium-steps b")];
  const fits = (size: number) => {
    content.style.fontSize = `${size}em`;
    content.className = size > 1 ? "whole" : "";
    // Unlike the scroll height, the offset height takes no notice of what is still flying in.
    return content.offsetHeight <= box.clientHeight && lines.every((line) => line.scrollWidth <= line.clientWidth + 1);
  };
  if (fits(most)) return;
  let [small, large] = most > 1 && fits(1) ? [1, most] : [SMALLEST, Math.min(most, 1)];
  while (large - small > CLOSE_ENOUGH) {
    const middle = (small + large) / 2;
    if (fits(middle)) small = middle;
    else large = middle;
  }
  fits(small);
}
