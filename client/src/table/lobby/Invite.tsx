import "./lobby.css";
import { useState } from "preact/hooks";
import { useServer, useShareBase } from "../../api/server";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Qr } from "../../ui/Qr";
import { Sheet } from "../../ui/Sheet";
import { copy, share } from "../../ui/share";
import { t } from "./strings";

const spoken = (url: string) => url.replace(/^https?:\/\//, "");

export function Invite({ code }: { code: string }) {
  const base = useShareBase();
  const local = useServer()?.local;
  const [more, setMore] = useState(false);
  const url = `${base}t/${code}`;
  const ways = [
    { icon: "phone", label: t.toPlay, link: url },
    { icon: "tv", label: t.onTv, link: `${base}tv/${code}` },
    { icon: "eye", label: t.toWatch, link: `${base}watch/${code}` },
  ] as const;
  return (
    <section class="invite card framed" aria-label={t.inviteTitle}>
      <button type="button" aria-label={t.enlarge} onClick={() => setMore(true)}>
        <Qr text={url} label={t.qr(url)} />
      </button>
      <div>
        <p class="eyebrow">{t.code}</p>
        <p class="invite-code display" translate={false}>
          {code}
        </p>
        <p class="invite-url">{spoken(url)}</p>
      </div>
      {local && <p class="row center hint">{t.nearbyOnly}</p>}
      <div class="row even">
        <Button small icon="share" onClick={() => share({ text: t.shareText, url })}>
          {t.share}
        </Button>
        <Button small icon="tv" onClick={() => setMore(true)}>
          {t.tvAndLinks}
        </Button>
      </div>
      {more && (
        <Sheet title={t.inviteTitle} onClose={() => setMore(false)}>
          <div class="invite-large">
            <Qr text={url} label={t.qr(url)} />
          </div>
          <ul class="list card">
            {ways.map(({ icon, label, link }) => (
              <li key={icon}>
                <Icon name={icon} />
                <p class="grow invite-way">
                  <small class="hint">{label}</small>
                  <b>{spoken(link)}</b>
                </p>
                <button type="button" class="icon-button" aria-label={`${t.copy}: ${label}`} onClick={() => copy(link)}>
                  <Icon name="copy" />
                </button>
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </section>
  );
}
