import { bare, CODE_LENGTH, codeIn, codeOf } from "../../api/codes";
import { findTable, tryPass } from "../../api/screens";
import { useTable } from "../../api/useTable";
import type { PageProps } from "../../browser/address";
import { navigate } from "../../browser/address";
import { GAMES } from "../../games";
import { t as pass } from "../../table/passWords";
import { t as table } from "../../table/strings";
import { Display } from "../../tv/Display";
import type { Stage } from "../../tv/stage";
import { common } from "../../ui/common";
import { Loading } from "../../ui/Empty";
import { explain } from "../../ui/refusals";
import { Keypad } from "./Keypad";
import { t } from "./strings";

const PASS_LENGTH = 8;

// Found by folder rather than listed in `games/index.ts`, so that no phone downloads them.
const stages = import.meta.glob<Stage>("../../games/*/tv/index.tsx", { eager: true, import: "default" });

export default function Tv({ params }: PageProps) {
  return params.code ? <Tuned code={codeOf(params.code)} /> : <AskCode />;
}

function Tuned({ code }: { code: string }) {
  const { update, online, refusal, reopen } = useTable(code, null);
  if (refusal === "table_locked") return <AskPass code={code} onPass={reopen} />;
  if (refusal) return <AskCode note={explain(refusal)} />;
  if (update) {
    const stage = stages[`../../games/${update.table.game}/tv/index.tsx`] as Stage;
    return <Display games={GAMES} stage={stage} update={update} online={online} />;
  }
  return (
    <main class="tv tv-tuning">
      <Loading label={online ? common.loading : table.reconnecting} />
    </main>
  );
}

function AskCode({ note }: { note?: string }) {
  const enter = (code: string) => findTable(code).then(() => navigate(`tv/${code}`));
  return (
    <Keypad icon="tv" label={t.code} length={CODE_LENGTH} read={codeIn} enter={enter} explain={explain} note={note}>
      <h1>{t.heading}</h1>
      <p>{t.why}</p>
      <p class="ask-aside">
        {t.noTable} <a href="new">{t.create}</a>
      </p>
    </Keypad>
  );
}

function AskPass({ code, onPass }: { code: string; onPass: () => void }) {
  return (
    <Keypad
      icon="lock"
      label={pass.pass}
      length={PASS_LENGTH}
      read={bare}
      enter={(typed) => tryPass(code, typed).then(onPass)}
      explain={(error) => (error.code === "table_locked" ? pass.wrong : explain(error))}
    >
      <h1>{pass.title}</h1>
      <p>{pass.why}</p>
      <p class="ask-aside">
        <a href="tv">{t.otherTable}</a>
      </p>
    </Keypad>
  );
}
