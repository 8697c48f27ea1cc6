/** Looking at a table with no seat. */
import { useEffect } from "preact/hooks";
import { getPass, setPass } from "../browser/passes";
import type { Update } from "../protocol";
import { type ApiError, api } from "./api";

export const passHeader = (code: string, pass = getPass(code)): Record<string, string> =>
  pass ? { "Pistas-Screen-Pass": pass } : {};

export const look = (code: string, pass?: string) => api<Update>(`tables/${code}`, { headers: passHeader(code, pass) });

/** Throws unless there is such a table. A locked one has a page of its own. */
export const findTable = (code: string) =>
  api(`tables/${code}`).catch((error: ApiError) => {
    if (error.code !== "table_locked") throw error;
  });

/** Throws unless the pass is right. */
export const tryPass = (code: string, pass: string) => look(code, pass).then(() => setPass(code, pass));

/** Keeps the pass that a table tells its screens and its host. A room's opens each of its tables. */
export function useKeptPass({ table, screen_pass: pass }: Update) {
  const codes = [table, ...(table.groups ?? [])].map(({ code }) => code);
  useEffect(() => {
    if (pass) for (const code of codes) setPass(code, pass);
  }, [pass, codes.join()]);
}
