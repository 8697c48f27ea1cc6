import { language } from "./language";

/** "Ana, Ben and Cai". */
export const listOf = (items: readonly string[]) =>
  Intl.ListFormat ? new Intl.ListFormat(language.get()).format(items) : items.join(", ");

/** "1 card", "2 cards". Pass `many` where it is not the word and an s. */
export const count = (n: number, one: string, many = `${one}s`) => `${minus(n)} ${Math.abs(n) === 1 ? one : many}`;

/** "+3", "0", "−1". */
export const signed = (n: number) => (n > 0 ? `+${n}` : minus(n));

export const minus = (n: number) => String(n).replace("-", "−");

const UNITS = [
  ["day", 86_400, "d"],
  ["hour", 3600, "h"],
  ["minute", 60, "min"],
] as const;

/** "45 sec", "2 min", "3 hr", "2 days", in the largest unit that fits. */
export function duration(seconds: number): string {
  const [unit, size, symbol] = UNITS.find(([, size]) => seconds >= size * 2 || seconds === size) ?? ["second", 1, "s"];
  const amount = Math.round(seconds / size);
  try {
    const unitDisplay = unit === "day" ? "long" : "short";
    return amount.toLocaleString(language.get(), { style: "unit", unit, unitDisplay });
  } catch {
    // Units came with Chromium 77 and Safari 14.1.
    return `${amount} ${symbol}`;
  }
}

/** "Mexico" for MX. A browser that has no names for countries gives the code. */
export const countryName = (code: string) =>
  (Intl.DisplayNames && new Intl.DisplayNames([language.get()], { type: "region" }).of(code)) || code;
