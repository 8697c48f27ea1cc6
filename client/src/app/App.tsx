import type { ComponentType, VNode } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { endedSession } from "../api/session";
import type { PageProps } from "../browser/address";
import { address } from "../browser/address";
import { language } from "../i18n/language";
import { resumeWatchingTurns } from "../pages/turns/start";
import { onDemand } from "../ui/onDemand";
import { Toasts } from "../ui/toast";
import { Broken, NotFound } from "./DeadEnds";
import { reloadForNewBuild } from "./reload";
import { match } from "./router";

const SessionEnded = onDemand(async () => (await import("../pages/me/profile/SessionEnded")).SessionEnded);

export function App() {
  const ended = endedSession.use();
  const lang = language.use();
  const at = address.use();
  const [shown, setShown] = useState<{ Page: ComponentType<PageProps>; props: PageProps; path: string }>();
  const [crash, recover] = useErrorBoundary((error) => console.error(error));

  useEffect(() => {
    document.documentElement.lang = lang;
  }, [lang]);

  useEffect(() => {
    resumeWatchingTurns();
    const url = new URL(location.href);
    const route = match(url.pathname);
    const props = { params: route?.params ?? {}, query: url.searchParams };
    const show = (Page: ComponentType<PageProps>) => {
      if (address.get() !== at) return;
      recover();
      setShown({ Page, props, path: url.pathname });
    };
    if (!route) return show(NotFound);
    route.load().then(
      (page) => show(page.default),
      () => reloadForNewBuild() || show(Broken),
    );
  }, [at]);

  let page: VNode | null = null;
  if (crash) page = <Broken />;
  else if (shown) page = <shown.Page key={shown.path} {...shown.props} />;
  return (
    <>
      {page}
      {ended && <SessionEnded endedKey={ended.key} onClose={ended.settle} />}
      <Toasts />
    </>
  );
}
