/** The daily card goes by this device's date. A day is a number: the days since 1970. */
import { type ApiError, api, type Call } from "../../api/api";
import { language } from "../../i18n/language";

export const DAY_MS = 86_400_000;

export const dateOf = (day: number, format: Intl.DateTimeFormatOptions = { dateStyle: "long" }) =>
  new Date(day * DAY_MS).toLocaleDateString(language.get(), { ...format, timeZone: "UTC" });

/** Calls `daily/PATH` with this device's time zone. */
export function askDaily<T>(path: string, { day, ...call }: Call & { day?: number | string | null } = {}): Promise<T> {
  const ask = (tz: string) =>
    api<T>(`daily/${path}?${new URLSearchParams({ tz, ...(day && { day: `${day}` }) })}`, call);
  return ask(Intl.DateTimeFormat().resolvedOptions().timeZone || zoneByOffset()).catch((error: ApiError) => {
    if (error.code !== "bad_request" || !error.message.includes("`tz`")) throw error;
    return ask(zoneByOffset());
  });
}

/** For a zone that is newer than the server's list. These names count hours to the west. */
function zoneByOffset(): string {
  const hours = Math.round(new Date().getTimezoneOffset() / 60);
  return `Etc/GMT${hours < 0 ? "" : "+"}${hours}`;
}
