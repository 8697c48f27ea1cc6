import "../groups.css";
import { useState } from "preact/hooks";
import { api } from "../../../api/api";
import { useApi, useTask } from "../../../api/hooks";
import { navigate } from "../../../browser/address";
import { getName } from "../../../browser/identity";
import { gameNamed, gameOf } from "../../../games";
import { cardLanguage, regionFor } from "../../../i18n/language";
import type { KeepGroupMove, MyGroups } from "../../../protocol";
import { CreateKey } from "../../../table/setup/CreateKey";
import { sit, useRetryId } from "../../../table/sit";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { common } from "../../../ui/common";
import { Notice } from "../../../ui/Empty";
import { Field } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Page } from "../../../ui/Page";
import { explain } from "../../../ui/refusals";
import { Sheet } from "../../../ui/Sheet";
import { LONGEST_NAME, ROUNDS } from "../parts/limits";
import { t } from "./strings";

type Kind = KeepGroupMove["kind"];

const ICONS = { class: "book", tournament: "trophy", club: "people", room: "people" } as const;
const KINDS: Kind[] = ["class", "tournament", "club"];

export default function Groups() {
  const groups = useApi<MyGroups>("me/groups").data?.groups ?? [];
  const [kind, setKind] = useState<Kind | null>(null);
  return (
    <Page title={t.title}>
      {groups.length > 0 && <h2 class="eyebrow">{t.yours}</h2>}
      {groups.map((group) => (
        <a key={group.code} class="group-way card row" href={`g/${group.code}`}>
          <Icon name={ICONS[group.kind]} />
          <b class="display grow clip">{group.name || t.kinds[group.kind]}</b>
          {group.tables > 0 ? <span class="tag good">{t.open(group.tables)}</span> : <Icon name="next" />}
        </a>
      ))}
      <h2 class="eyebrow">{t.start}</h2>
      {KINDS.map((each) => (
        <button key={each} type="button" class="group-way card row" onClick={() => setKind(each)}>
          <Icon name={ICONS[each]} />
          <span class="grow">
            <b class="display">{t.kinds[each]}</b>
            <small class="hint">{t.why[each]}</small>
          </span>
        </button>
      ))}
      {kind && <NewGroup kind={kind} onClose={() => setKind(null)} />}
    </Page>
  );
}

function NewGroup({ kind, onClose }: { kind: Kind; onClose: () => void }) {
  const [title, setTitle] = useState("");
  const [name, setName] = useState(getName);
  const [rounds, setRounds] = useState(3);
  const { run, busy, error } = useTask();
  const id = useRetryId([name, kind]);
  const badName = error?.code.startsWith("name_");
  function create(event: Event) {
    event.preventDefault();
    const [game, lang] = [gameNamed(null), cardLanguage()];
    const options = { ...(kind === "class" && gameOf(game).presets.classroom), region: regionFor(lang) };
    run(async () => {
      const { code, token } = await sit("tables", { game, lang, options, name, id });
      const body: KeepGroupMove = { type: "keep_group", id, kind, name: title, rounds };
      await api(`tables/${code}/moves`, { token, body });
      navigate(`g/${code}`);
    });
  }
  const dock = (
    <>
      {error && !badName && <Notice tone="bad">{explain(error)}</Notice>}
      <Button kind="main" type="submit" form="new-group" disabled={busy}>
        {t.create}
      </Button>
    </>
  );
  return (
    <Sheet title={t.kinds[kind]} onClose={onClose} dock={dock}>
      <form id="new-group" class="stack" onSubmit={create}>
        <Field
          label={t.name}
          placeholder={t.examples[kind]}
          maxLength={LONGEST_NAME}
          value={title}
          onValue={setTitle}
        />
        <Field
          label={common.yourName}
          autocomplete="nickname"
          value={name}
          onValue={setName}
          error={badName ? explain(error) : null}
        />
        {kind === "tournament" && (
          <Choice label={t.rounds} value={rounds} onValue={setRounds} options={ROUNDS.map((n) => [n, n])} />
        )}
        <CreateKey />
      </form>
    </Sheet>
  );
}
