import { useShareBase } from "../api/server";
import { t as lobby } from "../table/lobby/strings";
import { Icon } from "../ui/Icon";
import { Qr } from "../ui/Qr";
import { t } from "./strings";

/** The way to the table. The home page asks for the code, so the address to type is the bare one. */
export function Join({ code, locked, large }: { code: string; locked?: boolean; large?: boolean }) {
  const base = useShareBase();
  const url = `${base}t/${code}`;
  return (
    <section class={large ? "tv-join large card framed" : "tv-join"} aria-label={lobby.inviteTitle}>
      {locked ? <Icon name="lock" /> : <Qr text={url} label={lobby.qr(url)} />}
      <div>
        {large && !locked && <p class="hint">{t.orGoTo}</p>}
        <p class="tv-address">{locked ? t.locked : base.replace(/^https?:\/\/|\/$/g, "")}</p>
        <p class="tv-code display" translate={false}>
          <span class="unseen">{lobby.code} </span>
          {code}
        </p>
      </div>
    </section>
  );
}
