import "./join.css";
import { common } from "../../i18n/common";
import { explain } from "../../i18n/refusals";
import { t as table } from "../../table/strings";
import { LinkButton } from "../../ui/Button";
import { Empty, Loading } from "../../ui/Empty";
import { Page } from "../../ui/Page";
import { t } from "./strings";

/** A table that has not answered yet, or never will. */
export function NoView({ refusal, online }: { refusal: string | null; online: boolean }) {
  if (!refusal) {
    return (
      <main class="arriving">
        <Loading label={online ? common.loading : table.reconnecting} />
      </main>
    );
  }
  const dock = (
    <LinkButton kind="main" href="./">
      {common.goHome}
    </LinkButton>
  );
  return (
    <Page title={t.noTable} dock={dock}>
      <Empty>{explain(refusal)}</Empty>
    </Page>
  );
}
