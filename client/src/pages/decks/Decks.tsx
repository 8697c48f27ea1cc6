import "./decks.css";
import { navigate } from "../../browser/address";
import { getDecks } from "../../browser/identity";
import { cardLanguage } from "../../i18n/language";
import type { DeckDraft } from "../../protocol";
import { Button, LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Importer } from "./Importer";
import { PRINTER } from "./icons";
import { isDraft, keepWork, newDraftId, unsavedDecks } from "./shelf";
import { t } from "./strings";
import { emptyWork, type Work, withDraft } from "./work";

async function begin(work: Work) {
  const id = newDraftId();
  await keepWork(id, work);
  navigate(`decks/${id}`);
}

function beginWith(draft: DeckDraft, filename: string) {
  const name = filename.replace(/\.\w+$/, "").replaceAll("_", " ");
  return begin(withDraft(emptyWork([...name].slice(0, 60).join("").trim() || t.untitled, draft.lang), draft));
}

export default function Decks() {
  const [unsaved, known] = [unsavedDecks(), getDecks()];
  const decks = [...unsaved, ...known.filter(({ id }) => !unsaved.some((deck) => deck.id === id))];
  const isOwn = (id: string) => isDraft(id) || known.some((deck) => deck.id === id && deck.key);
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
                  <span class="grow clip display">{name.trim() || t.untitled}</span>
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
