import { useEffect, useState } from "preact/hooks";
import { useShareBase } from "../../../api/server";
import { getKey, isSession } from "../../../browser/identity";
import { Button } from "../../../ui/Button";
import { share } from "../../../ui/share";
import { t } from "../parts/strings";
import { knownDeck, remember } from "../work/known";

/** Safari clears a site's storage after seven days away, so a guest is asked until the key is somewhere else too. */
export function KeepLink({ id }: { id: string }) {
  const [, redraw] = useState({});
  const deck = knownDeck(id);
  const url = `${useShareBase()}decks/${id}#key=${deck?.key}`;
  const [file, setFile] = useState("");
  useEffect(() => {
    const address = URL.createObjectURL(new Blob([`${deck?.name}\n${t.editLink}: ${url}\n`], { type: "text/plain" }));
    setFile(address);
    return () => URL.revokeObjectURL(address);
  }, [url]);
  if (!deck?.key || deck.linkKept || isSession(getKey())) return null;

  function done() {
    if (deck) remember({ ...deck, linkKept: true });
    redraw({});
  }

  return (
    <section class="card stack tight decks-keep">
      <h2>{t.keepLink}</h2>
      <p>{t.keepLinkWhy}</p>
      <div class="row even">
        <Button small icon="share" onClick={() => share({ text: `${t.editLink}: ${deck.name}`, url })}>
          {t.sendLink}
        </Button>
        <a class="button plain small" href={file} download={`${deck.name} - Pistas.txt`}>
          {t.linkFile}
        </a>
      </div>
      <Button kind="quiet" small onClick={done}>
        {t.linkKept}
      </Button>
    </section>
  );
}
