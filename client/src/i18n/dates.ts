import { language } from "./language";

/** "25 Dec", with the year if it is not this one. */
export function day(time: number): string {
  const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return new Date(time).toLocaleDateString(language.get(), { day: "numeric", month: "short", year });
}

/** "Fri 18:30", with the date if the weekday alone could mislead. */
export function moment(time: number): string {
  const far = Math.abs(time - Date.now()) > 6 * 86_400_000;
  const date = far ? ({ day: "numeric", month: "short" } as const) : ({ weekday: "short" } as const);
  return new Date(time).toLocaleString(language.get(), { ...date, hour: "numeric", minute: "2-digit" });
}
