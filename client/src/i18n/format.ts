import { language } from "./language";

/** "Ana, Ben and Cai". */
export const listOf = (items: readonly string[]) => new Intl.ListFormat(language.get()).format(items);

/** "1 card", "2 cards". Pass `many` where it is not the word and an s. */
export const count = (n: number, one: string, many = `${one}s`) => `${minus(n)} ${Math.abs(n) === 1 ? one : many}`;

/** "+3", "0", "−1". */
export const signed = (n: number) => (n > 0 ? `+${n}` : minus(n));

export const minus = (n: number) => String(n).replace("-", "−");

/** "45 sec", "2 min", "3 hr", "2 days", in the largest unit that fits. */
export function duration(seconds: number): string {
  const units = [
    ["day", 86_400],
    ["hour", 3600],
    ["minute", 60],
  ] as const;
  const [unit, size] = units.find(([, size]) => seconds >= size * 2 || seconds === size) ?? ["second", 1];
  return new Intl.NumberFormat(language.get(), {
    style: "unit",
    unit,
    unitDisplay: unit === "day" ? "long" : "short",
  }).format(Math.round(seconds / size));
}
