import "./decks.css";
import { useApi } from "../../api/hooks";
import { navigate } from "../../browser/address";
import { getDecks, getKey, isSession } from "../../browser/identity";
import { cardLanguage } from "../../i18n/language";
import type { DeckDraft, OwnDecks } from "../../protocol";
import { Button, LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Importer } from "./importing/Importer";
import { PRINTER } from "./parts/icons";
import { t } from "./parts/strings";
import { isDraft, newDraftId, stamped, unsavedDecks, updateUnsaved } from "./work/unsaved";
import { emptyWork, type Work, withDraft } from "./work/work";

async function begin(work: Work) {
  const id = newDraftId();
  await updateUnsaved(id, () => stamped(work));
  navigate(`decks/${id}`);
}

/** A list that is not given a name is called by its first answers, so that two are not both "My deck". */
function beginWith(draft: DeckDraft, filename: string) {
  const first = `${draft.cards
    .slice(0, 2)
    .map(({ answer }) => answer)
    .join(", ")}…`;
  const name = draft.name || filename.replace(/\.\w+$/, "").replaceAll("_", " ") || first;
  return begin(withDraft(emptyWork([...name].slice(0, 60).join("").trim() || t.untitled, draft.lang), draft));
}

export default function Decks() {
  const own = useApi<OwnDecks>(isSession(getKey()) ? "me/decks" : null).data?.decks ?? [];
  const [unsaved, known] = [unsavedDecks(), getDecks()];
  const decks = [...unsaved, ...own, ...known].filter(
    ({ id }, at, all) => all.findIndex((deck) => deck.id === id) === at,
  );
  const isOwn = (id: string) =>
    isDraft(id) || [...own, ...known.filter(({ key }) => key)].some((deck) => deck.id === id);
  const twinOf = (name: string, at: number) => decks.some((deck, other) => deck.name === name && other !== at);
  function about(id: string) {
    const cards = known.find((deck) => deck.id === id)?.cards;
    return [cards && t.cards(cards), `#${id.replace("~", "").slice(0, 4)}`].filter(Boolean).join(" · ");
  }
  return (
    <Page title={t.title}>
      {decks.length === 0 && <p>{t.lead}</p>}
      {decks.length > 0 && (
        <>
          <ul class="list card decks-known">
            {decks.map(({ id, name }, at) => (
              <li key={id}>
                <a class="row grow" href={`decks/${id}`}>
                  <Icon name="cards" />
                  <span class="grow">
                    <span class="clip display">{name.trim() || t.untitled}</span>
                    {twinOf(name, at) && <span class="clip hint">{about(id)}</span>}
                  </span>
                  {at < unsaved.length ? (
                    <span class="tag tint-yellow">{t.unsaved}</span>
                  ) : (
                    !isOwn(id) && <span class="tag">{t.sharedWithYou}</span>
                  )}
                  <Icon name="next" />
                </a>
              </li>
            ))}
          </ul>
          <h2>{t.newDeck}</h2>
        </>
      )}
      <Importer onDraft={beginWith} />
      <div class="row even">
        <Button icon="pencil" onClick={() => begin(emptyWork(t.untitled, cardLanguage()))}>
          {t.byHand}
        </Button>
        <LinkButton href={`api/v1/decks/template.csv?lang=${cardLanguage()}`} download="">
          <Icon name="download" />
          {t.template}
        </LinkButton>
      </div>
      <LinkButton kind="quiet" href="print">
        <Icon path={PRINTER} />
        {t.printBuiltIn}
      </LinkButton>
    </Page>
  );
}
