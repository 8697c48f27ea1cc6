/** A screen with no seat may look at a locked table if it has the table's pass. */
import { load, save } from "./storage";

const MOST_PASSES = 50;

const passes = () => load<[code: string, pass: string][]>("passes", []);

export const getPass = (code: string) => passes().find(([held]) => held === code)?.[1] ?? null;

export function setPass(code: string, pass: string | null) {
  const others = passes().filter(([held]) => held !== code);
  save("passes", pass ? [[code, pass], ...others].slice(0, MOST_PASSES) : others);
}
