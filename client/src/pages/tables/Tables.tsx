import "./tables.css";
import { useState } from "preact/hooks";
import { usePages } from "../../api/usePages";
import { getToken } from "../../browser/identity";
import { GAME_NAMES } from "../../games";
import { duration, listOf } from "../../i18n/format";
import { CARD_LANGUAGES, languageName } from "../../i18n/language";
import type { PublicTable, PublicTables } from "../../protocol";
import { Button, LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Empty } from "../../ui/Empty";
import { Page } from "../../ui/Page";
import { PlayNow } from "../home/PlayNow";
import { GameMark, gameName } from "../lists/GameMark";
import { ListEnd } from "../lists/ListEnd";
import { t } from "./strings";

const REFRESH_MS = 4000;

export default function Tables() {
  const [game, setGame] = useState("");
  const [lang, setLang] = useState("");
  const [quick, setQuick] = useState(false);
  const list = usePages<PublicTables>(`tables?game=${game}&lang=${lang}`, REFRESH_MS);
  const tables = list.pages?.flatMap((page) => page.tables);
  if (list.error?.code === "public_play_off") {
    return (
      <Page title={t.title}>
        <ListEnd list={list} />
      </Page>
    );
  }
  const dock = (
    <Button kind="main" onClick={() => setQuick(true)}>
      {t.quick}
    </Button>
  );
  return (
    <Page title={t.title} dock={dock}>
      <div class="stack tight">
        <Choice<string>
          bare
          label={t.game}
          value={game}
          onValue={setGame}
          options={[["", t.both], ...GAME_NAMES.map((name) => [name, gameName(name)] as const)]}
        />
        <Choice<string> bare label={t.lang} value={lang} onValue={setLang} options={[["", t.any], ...CARD_LANGUAGES]} />
      </div>
      {tables?.length === 0 && !list.hasMore && <Empty>{t.none}</Empty>}
      <ul class="stack">
        {tables?.map((table) => (
          <Listed key={table.code} table={table} />
        ))}
      </ul>
      <ListEnd list={list} />
      <LinkButton kind="quiet" icon="plus" href={game ? `new?public&game=${game}` : "new?public"}>
        {t.open}
      </LinkButton>
      {quick && <PlayNow way="quick" onClose={() => setQuick(false)} />}
    </Page>
  );
}

function Listed({ table }: { table: PublicTable }) {
  const { code, names, present, bots, pace } = table;
  const mine = Boolean(getToken(code));
  const facts = [languageName(table.lang), pace && t.perTurn(duration(pace))];
  return (
    <li class="tables-entry card stack tight">
      <div class="row">
        <GameMark game={table.game} />
        <div class="grow">
          <h2>{gameName(table.game)}</h2>
          <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <span class={table.playing ? "tag" : "tag good"}>{table.playing ? t.playing : t.waiting}</span>
      </div>
      <div>
        <p class="clip">
          <b>{listOf(names)}</b>
        </p>
        <p class="row hint">
          <i class={present ? "tables-light on" : "tables-light"} />
          {[t.here(present, names.length), bots && t.bots(bots)].filter(Boolean).join(" · ")}
        </p>
      </div>
      <div class="row even">
        <LinkButton small icon="eye" href={`watch/${code}`}>
          {t.watch}
        </LinkButton>
        {table.open || mine ? (
          <LinkButton small kind="good" icon="play" href={`t/${code}`}>
            {mine ? t.back : t.join}
          </LinkButton>
        ) : (
          <span class="hint center">{t.full}</span>
        )}
      </div>
    </li>
  );
}
