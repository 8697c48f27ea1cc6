import { useState } from "preact/hooks";
import { load, save } from "../browser/storage";

const MOST_DRAFTS = 20;

const drafts = () => load<[key: string, text: string][]>("drafts", []);
const read = (key: string) => drafts().find(([kept]) => kept === key)?.[1] ?? "";

/** Text that outlives a reload. Its key begins with the table's code. */
export function useDraft(key: string) {
  const [, redraw] = useState({});
  const write = (text: string) => {
    const others = drafts().filter(([kept]) => kept !== key);
    save("drafts", text ? [[key, text], ...others].slice(0, MOST_DRAFTS) : others);
    redraw({});
  };
  /** Whatever was typed while the move was on its way is kept. */
  const spend = (sent: string) => read(key) === sent && write("");
  return { text: read(key), write, spend };
}
