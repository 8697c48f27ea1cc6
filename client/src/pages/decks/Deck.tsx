import "./decks.css";
import { useState } from "preact/hooks";
import { useTask } from "../../api/hooks";
import type { PageProps } from "../../browser/address";
import { CARD_LANGUAGES } from "../../i18n/language";
import { CreateKey } from "../../table/setup/CreateKey";
import { Button, LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Confirm } from "../../ui/Confirm";
import { common } from "../../ui/common";
import { Loading, Notice } from "../../ui/Empty";
import { Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { explain } from "../../ui/refusals";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/toast";
import { CardList } from "./editor/CardList";
import { CardSheet, useOpenCard } from "./editor/CardSheet";
import { ClueOffers } from "./editor/ClueOffers";
import { ConflictSheet } from "./editor/Conflicts";
import { KeepLink } from "./editor/KeepLink";
import { Notes } from "./editor/Notes";
import { Serves } from "./editor/Serves";
import { Sharing } from "./editor/Sharing";
import { Wordings } from "./editor/Wordings";
import { Importer } from "./importing/Importer";
import { why } from "./parts/faults";
import { t } from "./parts/strings";
import { knownDeck } from "./work/known";
import { isDraft } from "./work/unsaved";
import { type OpenDeck, QUICK_TO_CHECK, useDeck } from "./work/useDeck";
import { isBlocked, withDraft, withoutCards } from "./work/work";

export default function Deck({ params }: PageProps) {
  const id = params.id ?? "";
  const { deck, error, reopen, leave } = useDeck(id);
  if (deck) return <Editor deck={deck} />;
  return (
    <Page title={t.deck} back="decks">
      {error ? <Notice tone="bad">{explain(error)}</Notice> : <Loading />}
      {error?.code === "no_such_deck" ? (
        <Button onClick={() => leave("decks", { forgetting: true })}>{knownDeck(id) ? t.forget : t.title}</Button>
      ) : (
        error && <Button onClick={reopen}>{common.retry}</Button>
      )}
    </Page>
  );
}

function Editor({ deck }: { deck: OpenDeck }) {
  const { work, unsaved, editable, change } = deck;
  const card = useOpenCard(deck);
  const [importing, setImporting] = useState(false);
  const { run, busy, error, clear } = useTask();
  const blocked = work.entries.filter(isBlocked);
  const noted = work.notes.some(({ fault }) => fault.blocking);
  const badName = error?.code.startsWith("name_");
  const overtaken = unsaved && ["no_such_deck", "needs_deck_key"].includes(error?.code ?? "");
  const asNew = !editable || overtaken;
  const [settling, setSettling] = useState(false);
  const [conflict] = work.conflicts;
  const save = () => run(async () => ((await deck.save(asNew)) ? toast(t.saved) : setSettling(true)));

  let action = (
    <Button kind="main" disabled={busy || noted || !work.entries.length} onClick={save}>
      {asNew && !isDraft(deck.id) ? t.saveCopy : t.save}
    </Button>
  );
  if (conflict) {
    action = (
      <Button kind="main" onClick={() => setSettling(true)}>
        {t.toSettle(work.conflicts.length)}
      </Button>
    );
  } else if (blocked[0]) {
    action = (
      <Button kind="main" onClick={() => card.open(blocked[0])}>
        {t.toFix(blocked.length)}
      </Button>
    );
  } else if (!unsaved) {
    action = (
      <LinkButton kind="main" href={`new?deck=${deck.id}`}>
        {t.play}
      </LinkButton>
    );
  }
  const dock = (
    <>
      {error && !blocked.length && <Notice tone="bad">{why(error)}</Notice>}
      {noted && !blocked.length && <Notice tone="warn">{t.notesFirst}</Notice>}
      {action}
    </>
  );

  return (
    <Page title={work.name.trim() || t.untitled} back="decks" dock={dock}>
      <div class="row decks-about">
        <Field
          bare
          label={t.name}
          placeholder={t.name}
          value={work.name}
          maxLength={60}
          aria-invalid={Boolean(badName)}
          onValue={(name) => change((before) => ({ ...before, name }))}
        />
        <Choice
          bare
          label={t.language}
          value={work.lang}
          options={CARD_LANGUAGES}
          onValue={(lang) => {
            change((before) => ({ ...before, lang }));
            deck.recheck();
          }}
        />
      </div>
      <Serves work={work} />
      {!isDraft(deck.id) && !unsaved && <Sharing deck={deck} />}
      {!isDraft(deck.id) && !editable && <Notice>{t.copyOnly}</Notice>}
      {!unsaved && <KeepLink id={deck.id} />}
      {editable && <Wordings deck={deck} />}
      {unsaved && asNew && <CreateKey />}
      <Notes deck={deck} onOpen={card.open} />
      {(editable || unsaved) && <ClueOffers deck={deck} paused={Boolean(card.known)} />}
      <div class="row wrap">
        <h2 class="decks-heading">{t.cardsTitle}</h2>
        <Button kind="quiet" small onClick={() => setImporting(true)}>
          {t.addFile}
        </Button>
        <Button small icon="plus" onClick={() => card.open()}>
          {t.addCard}
        </Button>
      </div>
      <CardList work={work} onOpen={card.open} />
      <div class="row wrap center">
        {work.entries.length > QUICK_TO_CHECK && (
          <Button
            kind="quiet"
            small
            disabled={busy}
            onClick={() => run(() => deck.check().then(() => toast(t.checked)))}
          >
            {t.checkAll}
          </Button>
        )}
        {blocked.length > 1 && (
          <Confirm
            kind="quiet"
            small
            label={t.dropUnfinished}
            warning={t.dropUnfinishedWhy(blocked.length)}
            onConfirm={() => {
              clear();
              change((before) =>
                withoutCards(
                  before,
                  blocked.map(({ id }) => id),
                ),
              );
              deck.recheck();
            }}
          />
        )}
        {unsaved ? (
          <Confirm kind="quiet" small label={t.discard} warning={t.discardWhy} onConfirm={() => run(deck.discard)} />
        ) : (
          <Confirm
            kind="quiet"
            small
            label={editable ? t.remove : t.forget}
            warning={editable ? t.removeWhy : t.forgetWhy}
            onConfirm={() => run(deck.remove)}
          />
        )}
      </div>
      {card.known && <CardSheet key={card.known.id} open={card} known={card.known} deck={deck} />}
      {settling && conflict && <ConflictSheet deck={deck} conflict={conflict} onClose={() => setSettling(false)} />}
      {importing && (
        <Sheet title={t.addFile} onClose={() => setImporting(false)}>
          <Importer
            lang={work.lang}
            onDraft={(draft) => {
              change((before) => withDraft(before, draft));
              deck.recheck();
              setImporting(false);
            }}
          />
        </Sheet>
      )}
    </Page>
  );
}
