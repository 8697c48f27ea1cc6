import type { ApiError } from "../api/api";
import { Button, LinkButton } from "./Button";
import { common } from "./common";
import { Empty, Loading } from "./Empty";
import { Page } from "./Page";
import { explain } from "./refusals";

type Props = { title: string; error?: ApiError | null; reload: () => void };

/** A page whose content is still on its way, or could not be had. */
export function PendingPage({ title, error, reload }: Props) {
  const wayOn = error?.passing ? (
    <Button onClick={reload}>{common.retry}</Button>
  ) : (
    <LinkButton kind="main" href="./">
      {common.goHome}
    </LinkButton>
  );
  return (
    <Page title={title} dock={error && wayOn}>
      {error ? <Empty>{explain(error)}</Empty> : <Loading />}
    </Page>
  );
}
