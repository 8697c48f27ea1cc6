import "./host.css";
import type { HostChange, HostState } from "../../protocol";
import { Button, LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Confirm } from "../../ui/Confirm";
import { Loading, Notice } from "../../ui/Empty";
import { Page } from "../../ui/Page";
import { Qr } from "../../ui/Qr";
import { copy } from "../../ui/share";
import { t } from "./strings";
import { useHost } from "./useHost";

type Props = { state: HostState; change: (wanted: HostChange) => void };

export default function Host() {
  const { state, error, change, stop } = useHost();
  if (error) {
    return (
      <Page title={error.passing ? t.stopped : t.stale}>
        <p>{error.passing ? t.startAgain : t.staleWhy}</p>
      </Page>
    );
  }
  if (!state) return <Loading />;
  const dock = (
    <div class="row even">
      <Confirm label={t.stop} warning={t.stopWhy} onConfirm={stop} />
      <LinkButton kind="main" href="new" target="_blank">
        {t.create}
      </LinkButton>
    </div>
  );
  return (
    <Page wide title={t.title} dock={dock}>
      <div class="host-ways">
        <Nearby state={state} change={change} />
        <Far state={state} change={change} />
      </div>
    </Page>
  );
}

function Address({ url, children }: { url: string; children: string }) {
  return (
    <div class="host-address">
      <Qr text={url} label={t.qr(url)} />
      <div class="stack tight">
        <b class="display">{url.replace(/^https?:\/\/|\/$/g, "")}</b>
        <p>{children}</p>
      </div>
    </div>
  );
}

function Nearby({ state, change }: Props) {
  const { hostname } = new URL(state.url);
  const networks = state.networks.map(
    ({ adapter, address, virtual }) => [address, `${adapter}${virtual ? ` (${t.virtual})` : ""} · ${address}`] as const,
  );
  return (
    <section class="card framed stack">
      <Address url={state.url}>{t.scan}</Address>
      {/^(localhost$|127\.)/.test(hostname) && <Notice tone="warn">{t.noNetwork}</Notice>}
      {networks.length > 1 && (
        <Choice
          look="chips"
          label={t.network}
          value={hostname}
          options={networks}
          onValue={(address) => change({ address })}
        />
      )}
      <div role="status">{state.reached ? <Notice icon="check">{t.reached}</Notice> : <h2>{t.waiting}</h2>}</div>
      {!state.reached && (
        <ul aria-label={t.tryThis}>
          <li>{t.sameWifi}</li>
          <li>{t.firewall[state.system]}</li>
          <li>{t.guestWifi}</li>
        </ul>
      )}
    </section>
  );
}

function Far({ state: { sharing, shared_url: url, install }, change }: Props) {
  const asked = sharing !== "off" && sharing !== "missing";
  return (
    <section class="card framed stack">
      <h2>{t.far}</h2>
      {url && <Address url={url}>{t.shared}</Address>}
      <p class={url ? "hint" : undefined}>{url ? t.sharedBy : t.shareWhy}</p>
      {sharing === "opening" && <Loading label={t.opening} />}
      {sharing === "failed" && <Notice tone="bad">{t.failed}</Notice>}
      {sharing === "missing" && (
        <>
          <Notice tone="bad">{t.missing}</Notice>
          <code class="host-install">{install.startsWith("https:") ? <a href={install}>{install}</a> : install}</code>
        </>
      )}
      <div class="row wrap">
        {url && (
          <Button icon="copy" onClick={() => copy(url)}>
            {t.copy}
          </Button>
        )}
        {/* The second click of a double one would find the opposite button here. */}
        <Button icon={asked ? "close" : "share"} onClick={({ detail }) => detail < 2 && change({ share: !asked })}>
          {asked ? t.unshare : t.share}
        </Button>
      </div>
    </section>
  );
}
