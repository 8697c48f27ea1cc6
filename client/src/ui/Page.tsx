import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { turns } from "../browser/turns";
import { languageName, nextLanguage, setLanguage } from "../i18n/language";
import { Button } from "./Button";
import { common } from "./common";
import { Icon } from "./Icon";

type Props = {
  title: string;
  children: ComponentChildren;
  /** Stays under the thumb. It holds the screen's main button. */
  dock?: ComponentChildren;
  /** Where the arrow leads; home unless told. */
  back?: string;
  wide?: boolean;
};

export function Page({ title, children, dock, back = "./", wide }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={wide ? "page wide" : "page"}>
      <header class="bar">
        <a class="icon-button" href={back} aria-label={common.back}>
          <Icon name="back" />
        </a>
        <a class="wordmark" href="./">
          Pistas
        </a>
        <LanguageButton />
      </header>
      <main class="stack">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </main>
      {dock && <footer class="dock">{dock}</footer>}
    </div>
  );
}

export function useTitle(title: string) {
  const waiting = turns.use();
  useEffect(() => {
    document.title = `${waiting ? `(${waiting}) ` : ""}${title ? `${title} · ` : ""}Pistas`;
  }, [title, waiting]);
}

/** Offers the next language, in that language. */
export function LanguageButton() {
  const other = nextLanguage();
  return (
    <Button kind="quiet" small icon="globe" lang={other} onClick={() => setLanguage(other)}>
      {languageName(other)}
    </Button>
  );
}
