import { common } from "../i18n/common";
import { explain } from "../i18n/refusals";
import { strings } from "../i18n/strings";
import type { Pages } from "../net/usePages";
import { Button } from "../ui/Button";
import { Loading, Notice } from "../ui/Empty";

const t = strings({ en: { more: "Show more" }, es: { more: "Ver más" } });

/** What follows a paged list: that it is loading, why it is not, or the way to its next page. */
export function ListEnd({ list: { pages, error, more, hasMore } }: { list: Pages }) {
  if (error) {
    return (
      <>
        <Notice tone="bad">{explain(error)}</Notice>
        {error.status !== 403 && <Button onClick={more}>{common.retry}</Button>}
      </>
    );
  }
  if (!pages) return <Loading />;
  return hasMore ? <Button onClick={more}>{t.more}</Button> : null;
}
