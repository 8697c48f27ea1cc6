import type { Pages } from "../../api/usePages";
import { Button } from "../../ui/Button";
import { common } from "../../ui/common";
import { Loading, Notice } from "../../ui/Empty";
import { explain } from "../../ui/refusals";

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
  return hasMore ? <Button onClick={more}>{common.showMore}</Button> : null;
}
