import { api } from "../../../api/api";
import { useApi, useTask } from "../../../api/hooks";
import { day } from "../../../i18n/dates";
import type { Sessions } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Empty";
import { explain } from "../../../ui/refusals";
import { t } from "./strings";

export function Devices() {
  const { data, error: unlisted, reload } = useApi<Sessions>("sessions");
  const { run, busy, error } = useTask();
  const end = (id: string) => run(() => api(`sessions/${id}`, { method: "DELETE", once: true }).finally(reload));
  return (
    <section class="stack tight">
      <h2>{t.devices}</h2>
      {(error || unlisted) && <Notice tone="bad">{explain(error || unlisted)}</Notice>}
      {data && (
        <ul class="me-devices list card">
          {data.sessions.map(({ id, device, used_at, current }) => (
            <li key={id}>
              <span id={`device-${id}`} class="me-lines grow">
                <b>{device || t.someDevice}</b>
                <small class="hint">{t.used(day(used_at))}</small>
              </span>
              {current ? (
                <span class="tag good">{t.thisDevice}</span>
              ) : (
                <Button small aria-describedby={`device-${id}`} disabled={busy} onClick={() => end(id)}>
                  {t.signOut}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
