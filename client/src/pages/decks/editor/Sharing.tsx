import { useState } from "preact/hooks";
import { useShareBase } from "../../../api/server";
import { Button, IconButton, LinkButton } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { copy } from "../../../ui/share";
import { PRINTER } from "../parts/icons";
import { t } from "../parts/strings";
import { pathOf } from "../work/known";
import type { OpenDeck } from "../work/useDeck";

/** The ways out for a saved deck: links, files and paper. */
export function Sharing({ deck: { id, key } }: { deck: OpenDeck }) {
  const [sharing, setSharing] = useState(false);
  const link = `${useShareBase()}decks/${id}`;
  return (
    <div class="row even">
      <Button icon="share" onClick={() => setSharing(true)}>
        {t.share}
      </Button>
      <LinkButton href={`print?deck=${id}`}>
        <Icon path={PRINTER} />
        {t.print}
      </LinkButton>
      {sharing && (
        <Sheet title={t.share} onClose={() => setSharing(false)}>
          <Link label={t.playLink} hint={t.playLinkWhy} url={link} />
          {key && <Link label={t.editLink} hint={t.editLinkWhy} url={`${link}#key=${key}`} />}
          <div class="row even">
            {["CSV", "JSON"].map((format) => (
              <LinkButton key={format} small href={`api/v1/${pathOf(id)}/cards.${format.toLowerCase()}`} download="">
                <Icon name="download" />
                {t.download(format)}
              </LinkButton>
            ))}
          </div>
        </Sheet>
      )}
    </div>
  );
}

function Link({ label, hint, url }: { label: string; hint: string; url: string }) {
  return (
    <div class="decks-link">
      <Field
        readOnly
        label={label}
        hint={hint}
        value={url}
        onValue={() => {}}
        onFocus={(e) => e.currentTarget.select()}
      />
      <IconButton icon="copy" label={t.copy(label)} onClick={() => copy(url)} />
    </div>
  );
}
