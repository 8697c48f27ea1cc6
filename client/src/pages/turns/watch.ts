/** Keeps the tab's badge up to date on every page, and notifies of each new turn once where the server cannot. */

import { api } from "../../api/api";
import { navigate, urlOf } from "../../browser/address";
import { load, save } from "../../browser/storage";
import { turns } from "../../browser/turns";
import { listOf } from "../../i18n/format";
import type { MyTable, MyTables } from "../../protocol";
import { isPushed, keepSubscribed, notifies, worker } from "../../table/notices/subscription";
import { common } from "../../ui/common";
import { gameName } from "../lists/GameMark";
import { t } from "./strings";

const EVERY_MS = 30_000;

let asked = 0;

export function check() {
  if (!load("byTurns", false)) return turns.set(0);
  const question = ++asked;
  api<MyTables>("me/tables").then(
    (mine) => question === asked && take(mine),
    () => {},
  );
}

export function take({ tables, your_turns: waiting, tables_by_turns }: MyTables) {
  turns.set(waiting);
  keepSubscribed();
  save("byTurns", tables_by_turns > 0 || null);
  const mine = tables.filter((table) => table.your_turn);
  const turnOf = ({ code, deadline }: MyTable) => `${code} ${deadline}`;
  const told = load<string[]>("told", []);
  save("told", mine.map(turnOf));
  for (const table of mine) {
    const inView =
      document.hasFocus() && [`t/${table.code}`, "me"].some((page) => location.pathname.endsWith(`/${page}`));
    if (notifies() && !isPushed() && !inView && !told.includes(turnOf(table))) notify(table).catch(() => {});
  }
}

async function notify({ code, game, others }: MyTable) {
  const title = t.itIsYourTurn(gameName(game));
  const page = `t/${code}?mine`;
  const options = { body: common.with(listOf(others)), tag: code, icon: urlOf("icon-192.png"), data: urlOf(page) };
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => {
      shown.close();
      focus();
      navigate(page);
    };
  } catch {
    // Android lets only a service worker notify.
    await (await worker()).showNotification(title, options);
  }
}

setInterval(check, EVERY_MS);
document.addEventListener("visibilitychange", () => document.hidden || check());
