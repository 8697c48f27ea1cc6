import { useEffect } from "preact/hooks";
import { api } from "../../api/api";
import { workerIfAny } from "./subscription";

/** Once this page is looked at, takes back the table's notification, sent or not. It does so again for each `news`. */
export function useLooking(code: string, token: string | null, news: string | number | null) {
  useEffect(() => {
    if (news === null) return;
    function look() {
      if (document.hidden || !document.hasFocus()) return;
      stop();
      api(`tables/${code}/notification`, { method: "DELETE", token }).catch(() => {});
      dismiss(code).catch(() => {});
    }
    function stop() {
      removeEventListener("focus", look);
      document.removeEventListener("visibilitychange", look);
    }
    addEventListener("focus", look);
    document.addEventListener("visibilitychange", look);
    look();
    return stop;
  }, [code, token, news]);
}

async function dismiss(tag: string) {
  for (const shown of (await (await workerIfAny())?.getNotifications({ tag })) ?? []) shown.close();
}
