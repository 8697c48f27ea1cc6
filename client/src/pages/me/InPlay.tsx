import { useEffect } from "preact/hooks";
import { usePages } from "../../api/usePages";
import { moment } from "../../i18n/dates";
import { listOf } from "../../i18n/format";
import type { MyTable, MyTables } from "../../protocol";
import { NoticeSwitch } from "../../table/notices/Notices";
import { isUndecided } from "../../table/notices/subscription";
import { common } from "../../ui/common";
import { Empty } from "../../ui/Empty";
import { Icon } from "../../ui/Icon";
import { GameMark, gameName } from "../lists/GameMark";
import { ListEnd } from "../lists/ListEnd";
import { take } from "../turns/watch";
import { t } from "./strings";

const REFRESH_MS = 10_000;

export function InPlay() {
  const list = usePages<MyTables>("me/tables", REFRESH_MS);
  const first = list.pages?.[0];
  const tables = list.pages?.flatMap((page) => page.tables);
  useEffect(() => {
    if (!first) return;
    take(first);
  }, [first]);
  return (
    <>
      {tables?.length === 0 && <Empty>{t.noTables}</Empty>}
      <ul class="stack tight">
        {tables?.map((table) => (
          <li key={table.code}>
            <a
              class={table.your_turn || table.over ? "me-table card row mine" : "me-table card row"}
              href={`t/${table.code}?mine`}
            >
              <GameMark game={table.game} />
              <span class="me-lines grow">
                <span class="eyebrow">
                  {gameName(table.game)} · {table.code}
                </span>
                <b class="display clip">{standing(table)}</b>
                {table.others[0] && <small class="hint clip">{common.with(listOf(table.others))}</small>}
                {table.your_turn && table.deadline && <small class="hint">{t.until(moment(table.deadline))}</small>}
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
      <ListEnd list={list} />
      {(Boolean(first?.tables_by_turns) || !isUndecided()) && <NoticeSwitch />}
    </>
  );
}

function standing({ playing, over, pace, your_turn, awaited }: MyTable): string {
  if (your_turn) return t.yourTurn;
  if (over) return t.seeTheEnd;
  if (!playing) return t.notStarted;
  if (!pace) return t.live;
  return awaited[0] ? t.waitingFor(listOf(awaited)) : t.underWay;
}
