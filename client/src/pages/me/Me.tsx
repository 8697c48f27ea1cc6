import "./me.css";
import { useEffect } from "preact/hooks";
import { useApi } from "../../api/hooks";
import { useServer } from "../../api/server";
import { endedSession } from "../../api/session";
import type { PageProps } from "../../browser/address";
import { navigate } from "../../browser/address";
import type { Me as Identity } from "../../protocol";
import { Button, LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { common } from "../../ui/common";
import { Loading, Notice } from "../../ui/Empty";
import { Page } from "../../ui/Page";
import { explain } from "../../ui/refusals";
import { InPlay } from "./InPlay";
import { Profile } from "./profile/Profile";
import { Record } from "./Record";
import { t } from "./strings";

const TABS = ["tables", "record", "profile"] as const;

export default function Me({ query }: PageProps) {
  const tab = TABS.find((name) => name === query.get("tab")) ?? "tables";
  const { data: me, error, reload } = useApi<Identity>("me");
  const profiles = useServer()?.profiles !== false;
  const ended = Boolean(endedSession.use());
  // Whoever comes of an ended session may be someone else.
  useEffect(() => (ended ? reload : undefined), [ended]);

  const dock = tab === "tables" && (
    <LinkButton kind="main" href="new">
      {t.create}
    </LinkButton>
  );
  return (
    <Page title={t.title} dock={dock}>
      <Choice
        bare
        label={t.show}
        value={tab}
        onValue={(next) => navigate(next === "tables" ? "me" : `me?tab=${next}`, { replace: true })}
        options={TABS.map((name) => [name, t.tabs[name === "profile" && !profiles ? "data" : name]])}
      />
      {error && (
        <>
          <Notice tone="bad">{explain(error)}</Notice>
          <Button onClick={reload}>{common.retry}</Button>
        </>
      )}
      {!me && !error && <Loading />}
      {me?.banned && <Notice tone="warn">{t.banned}</Notice>}
      {me && tab === "tables" && <InPlay key={me.name} />}
      {me && tab === "record" && <Record key={me.name} />}
      {me && tab === "profile" && <Profile me={me} profiles={profiles} onChange={reload} />}
    </Page>
  );
}
