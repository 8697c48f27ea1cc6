import { useRef } from "preact/hooks";
import { load, save } from "../../../browser/storage";
import type { BreadcrumbsView, TableView } from "../../../protocol";

type Steps = Record<string, number>;

/**
 * The clue at which each Guesser guessed. A view says only who has, so the screen notes it as it happens, and keeps
 * its notes through a reload. Of a guess made before it was switched on, it knows nothing.
 */
export function useSteps({ deal, guessed = [], clues }: TableView & BreadcrumbsView): Steps {
  const [noted, kept] = load<[string?, Steps?]>("trail", []);
  const steps = { ...(noted === deal && kept) };
  const before = useRef({ guessed: clues.length > 1 ? guessed : [], clues: clues.length });
  const fresh = guessed.filter((id) => !(id in steps) && !before.current.guessed.includes(id));
  for (const id of fresh) steps[id] = Math.max(before.current.clues, 1);
  if (fresh.length) save("trail", [deal, steps]);
  before.current = { guessed, clues: clues.length };
  return steps;
}
