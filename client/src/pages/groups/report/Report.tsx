import "../groups.css";
import "./report.css";
import { useState } from "preact/hooks";
import { api, request } from "../../../api/api";
import { codeOf } from "../../../api/codes";
import { useTask } from "../../../api/hooks";
import { usePolled } from "../../../api/polling/usePolled";
import { navigate, type PageProps } from "../../../browser/address";
import { saveFile } from "../../../browser/files/download";
import { day } from "../../../i18n/dates";
import { language } from "../../../i18n/language";
import type { GroupReport } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Confirm } from "../../../ui/Confirm";
import { Empty, Loading, Notice } from "../../../ui/Empty";
import { Page } from "../../../ui/Page";
import { explain } from "../../../ui/refusals";
import { Member } from "../parts/Member";
import { hardestOf, playAgain } from "./again";
import { ByPerson, ByWord } from "./Entries";
import { t } from "./strings";

export default function Report({ params }: PageProps) {
  const code = codeOf(params.code);
  return <Member code={code}>{(token) => <HostsReport code={code} token={token} />}</Member>;
}

function HostsReport({ code, token }: { code: string; token: string }) {
  const [since, setSince] = useState(0);
  const [byWord, setByWord] = useState(true);
  const [erasures, setErasures] = useState(0);
  const path = `tables/${code}/report`;
  const { data, error: unread } = usePolled<GroupReport>(`${path}?since=${since}`, { token, moment: erasures });
  const { run, busy, error } = useTask();
  const hardest = hardestOf(data?.words ?? []);

  const download = async () => {
    const response = await request(`${path}.csv?since=${since}&lang=${language.get()}`, { token });
    saveFile(await response.blob(), `pistas-${code}.csv`);
  };
  const erase = () => api(path, { method: "DELETE", token }).then(() => setErasures(erasures + 1));
  const again = () => playAgain(code, token, hardest, t.deckName(day(Date.now()))).then(() => navigate(`g/${code}`));
  const dock = (error || hardest.length > 0) && (
    <>
      {error && <Notice tone="bad">{explain(error)}</Notice>}
      {hardest.length > 0 && (
        <Button kind="main" disabled={busy} onClick={() => run(again)}>
          {t.again(hardest.length)}
        </Button>
      )}
    </>
  );
  return (
    <div class="report">
      <Page wide title={t.title} back={`g/${code}`} dock={dock}>
        {unread && <Notice tone="bad">{explain(unread)}</Notice>}
        {!data && !unread && <Loading />}
        {data && (
          <>
            <div class="report-tools">
              <Choice
                bare
                label={t.period}
                value={since > 0}
                onValue={(today) => setSince(today ? new Date().setHours(0, 0, 0, 0) : 0)}
                options={[
                  [false, t.always],
                  [true, t.today],
                ]}
              />
              <Choice
                bare
                label={t.view}
                value={byWord}
                onValue={setByWord}
                options={[
                  [true, t.byWord],
                  [false, t.byPerson],
                ]}
              />
              <div class="row even">
                <Button small onClick={() => print()}>
                  {t.print}
                </Button>
                <Button small icon="download" onClick={() => run(download)}>
                  {t.download}
                </Button>
              </div>
            </div>
            {data.words.length === 0 && <Empty>{t.empty}</Empty>}
            <div class="report-entries">{byWord ? <ByWord report={data} /> : <ByPerson report={data} />}</div>
            <Confirm small kind="danger" label={t.erase} warning={t.eraseWarning} onConfirm={() => run(erase)} />
          </>
        )}
      </Page>
    </div>
  );
}
