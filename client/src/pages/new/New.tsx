import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/api";
import { useApi, useTask } from "../../api/hooks";
import type { PageProps } from "../../browser/address";
import { navigate } from "../../browser/address";
import { getDecks, getName } from "../../browser/identity";
import { GAMES, gameNamed, gameOf } from "../../games";
import { cardLanguage, regionFor } from "../../i18n/language";
import { CreateKey } from "../../table/setup/CreateKey";
import { noteDeckChosen, useOwnDecks } from "../../table/setup/decks";
import { makesAClass, type Plan, withLanguage } from "../../table/setup/plan";
import { Setup } from "../../table/setup/Setup";
import { sit, useRetryId } from "../../table/sit";
import { Button } from "../../ui/Button";
import { common } from "../../ui/common";
import { Notice } from "../../ui/Empty";
import { Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { explain } from "../../ui/refusals";
import { t } from "./strings";

/** `?game=`, `?deck=` and `?public` choose for the host. */
function firstPlan(query: URLSearchParams): Plan {
  const game = gameNamed(query.get("game"));
  const deck = query.get("deck");
  const lang = getDecks().find(({ id }) => id === deck)?.lang ?? cardLanguage();
  const open = query.has("public") && !deck;
  return { game, deck, lang, options: { ...gameOf(game).defaults, public: open, region: open ? "" : regionFor(lang) } };
}

export default function New({ query }: PageProps) {
  const [name, setName] = useState(getName);
  const [plan, setPlan] = useState(() => firstPlan(query));
  const { run, busy, error } = useTask();
  const id = useRetryId([name, plan]);
  const badName = error?.code.startsWith("name_");

  const own = useOwnDecks();
  const linked = query.get("deck");
  const strange = linked && !getDecks().some((deck) => deck.id === linked) ? linked : null;
  const { data: about } = useApi<{ name: string; lang: string }>(strange && `decks/${encodeURIComponent(strange)}`);
  const decks =
    strange && !own.some(({ id }) => id === strange)
      ? [...own, { id: strange, name: about?.name ?? t.linkedDeck, lang: about?.lang ?? plan.lang }]
      : own;
  useEffect(() => {
    if (about?.lang) setPlan((before) => withLanguage(before, about.lang));
  }, [about?.lang]);

  function create(event: Event) {
    event.preventDefault();
    run(async () => {
      const { code, token } = await sit("tables", { ...plan, options: { ...plan.options }, name, id });
      if (makesAClass(GAMES, plan))
        await api(`tables/${code}/moves`, { token, body: { type: "keep_group", kind: "class", id } });
      noteDeckChosen(code, plan.deck);
      navigate(`t/${code}`, { replace: true });
    });
  }
  useEffect(() => {
    if (badName) document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [badName]);

  const dock = (
    <>
      {error && !badName && <Notice tone="bad">{explain(error)}</Notice>}
      <Button kind="main" type="submit" form="new-table" disabled={busy}>
        {t.create}
      </Button>
    </>
  );
  return (
    <Page title={t.title} dock={dock}>
      <form id="new-table" class="stack" onSubmit={create}>
        <Field
          label={common.yourName}
          autocomplete="nickname"
          value={name}
          onValue={setName}
          error={badName ? explain(error) : null}
        />
        <CreateKey />
        <Setup games={GAMES} plan={plan} onPlan={setPlan} decks={decks} />
      </form>
    </Page>
  );
}
