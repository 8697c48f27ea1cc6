/** How a table reaches someone who is not looking at it, and fits round their keyboard. */
import { useEffect } from "preact/hooks";
import { load, save } from "../browser/storage";

export const buzzes = () => load("buzz", true);
export const setBuzzes = (on: boolean) => save("buzz", on);

/** Buzzes once for each `turn`; null is not your turn. */
export function useBuzz(turn: string | null) {
  useEffect(() => {
    // A browser complains of a buzz before the first touch.
    if (turn && buzzes() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([60, 50, 60]);
  }, [turn]);
}

const CRAMPED_REM = 27;

/** iOS lays its keyboard over the page, and only the visual viewport tells how much is left. */
export function useKeyboardRoom() {
  useEffect(() => {
    const root = document.documentElement;
    const viewport = window.visualViewport;
    if (!viewport) return;
    const fit = () => {
      if (viewport.scale > 1.01) return;
      root.style.setProperty("--room", `${viewport.height}px`);
      root.classList.toggle(
        "cramped",
        viewport.height < CRAMPED_REM * Number.parseFloat(getComputedStyle(root).fontSize),
      );
      if (viewport.offsetTop) scrollTo(0, 0);
    };
    fit();
    viewport.addEventListener("resize", fit);
    viewport.addEventListener("scroll", fit);
    return () => {
      viewport.removeEventListener("resize", fit);
      viewport.removeEventListener("scroll", fit);
      root.classList.remove("cramped");
      root.style.removeProperty("--room");
    };
  }, []);
}
