import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { codeIn } from "../../api/codes";
import { useApi, useTask } from "../../api/hooks";
import { findTable } from "../../api/screens";
import { useServer } from "../../api/server";
import { navigate } from "../../browser/address";
import { lastTable, setToken } from "../../browser/identity";
import type { Update } from "../../protocol";
import { Button, LinkButton } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { onDemand } from "../../ui/onDemand";
import { LanguageButton, useTitle } from "../../ui/Page";
import { explain } from "../../ui/refusals";
import { DailyLink } from "./DailyLink";
import { GroupLinks } from "./GroupLinks";
import { t } from "./strings";
import { Tasters } from "./Tasters";

const PlayNow = onDemand(async () => (await import("./PlayNow")).PlayNow);

const LINKS = [
  ["rules", "book"],
  ["tables", "globe"],
  ["groups", "people"],
  ["decks", "cards"],
  ["tv", "tv"],
  ["leaderboard", "trophy"],
] as const;

export default function Home() {
  const server = useServer();
  const [starting, setStarting] = useState<"solo" | "quick" | null>(null);
  const open = server?.public_play !== false;
  const links = LINKS.filter(([page]) =>
    page === "decks" || page === "groups"
      ? !server?.joins_only
      : page === "tables"
        ? open
        : page !== "leaderboard" || (open && server?.profiles !== false),
  );
  useTitle("");
  return (
    <div class="page home">
      <header class="bar">
        <LinkButton small kind="quiet" icon="person" href="me">
          {t.me}
        </LinkButton>
        <LanguageButton />
      </header>
      <main class="stack">
        <h1 class="wordmark">Pistas</h1>
        <LastTable />
        <GroupLinks />
        <Tasters />
        <JoinByCode />
        {server?.joins_only ? (
          <p class="center">{explain("joins_only")}</p>
        ) : (
          <>
            <div class="home-ways row even">
              <div>
                <h2>{t.hosting}</h2>
                <LinkButton kind="main" href="new">
                  {t.create}
                </LinkButton>
              </div>
              <div>
                <h2>{t.alone}</h2>
                <Button icon="bot" onClick={() => setStarting("solo")}>
                  {t.solo}
                </Button>
              </div>
            </div>
            <div class="home-ways row even">
              <DailyLink />
              {open && (
                <button type="button" class="home-daily card row" onClick={() => setStarting("quick")}>
                  <Icon name="globe" />
                  <span class="grow">
                    <b class="display">{t.quick}</b>
                    <small>{t.quickWhy}</small>
                  </span>
                </button>
              )}
            </div>
          </>
        )}
        <nav class="home-links" aria-label={t.more}>
          {links.map(([page, icon]) => (
            <a key={page} href={page}>
              <Icon name={icon} />
              {t.links[page]}
            </a>
          ))}
        </nav>
      </main>
      {starting && <PlayNow way={starting} onClose={() => setStarting(null)} />}
    </div>
  );
}

function JoinByCode() {
  const [code, setCode] = useState("");
  const { run, busy, error, clear } = useTask();
  function join(event: Event) {
    event.preventDefault();
    if (!code) return document.querySelector<HTMLElement>(".home-join input")?.focus();
    run(async () => {
      await findTable(code);
      navigate(`t/${code}`);
    });
  }
  const type = (typed: string) => {
    clear();
    setCode(codeIn(typed));
  };
  return (
    <form class="home-join row wrap" onSubmit={join}>
      <h2>{t.haveCode}</h2>
      <Field
        bare
        label={t.code}
        placeholder={t.code}
        value={code}
        onValue={type}
        error={error && explain(error)}
        autocapitalize="characters"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
      />
      <Button type="submit" disabled={busy}>
        {t.join}
      </Button>
    </form>
  );
}

/** A lasting group has a link of its own here, for as long as it is between games. */
const isKept = ({ group, groups, parent, phase }: Update["table"]) =>
  group && group.kind !== "room" && !parent && phase === "lobby" && !groups?.length;

/** Asks as a spectator: with the token it would count as being back, and would restart the table's clock. */
function LastTable() {
  const code = lastTable();
  const { data, error } = useApi<Update>(code && `tables/${code}`);
  useEffect(() => {
    if (code && error?.code === "no_such_table") setToken(code, null);
  }, [code, error]);
  const open = data ? data.table.phase !== "over" && !isKept(data.table) : error?.code === "table_locked";
  if (!code || !open) return null;
  return (
    <LinkButton kind="good" icon="play" href={`t/${code}`}>
      {t.backTo(code)}
    </LinkButton>
  );
}
