import { Button, LinkButton } from "../ui/Button";
import { common } from "../ui/common";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";

export function NotFound() {
  return (
    <Page
      title={common.notFound}
      dock={
        <LinkButton kind="main" href="./">
          {common.goHome}
        </LinkButton>
      }
    >
      <Empty>{common.notFoundWhy}</Empty>
    </Page>
  );
}

export function Broken() {
  return (
    <Page
      title={common.broken}
      dock={
        <Button kind="main" onClick={() => location.reload()}>
          {common.reload}
        </Button>
      }
    >
      <Empty>{common.brokenWhy}</Empty>
    </Page>
  );
}
