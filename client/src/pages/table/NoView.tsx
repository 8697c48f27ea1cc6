import "./join.css";
import { t as table } from "../../table/strings";
import { LinkButton } from "../../ui/Button";
import { common } from "../../ui/common";
import { Empty, Loading } from "../../ui/Empty";
import { Page } from "../../ui/Page";
import { explain } from "../../ui/refusals";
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
