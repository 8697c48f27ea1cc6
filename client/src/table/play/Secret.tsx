import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon";
import { t } from "./strings";

type Props = {
  secret: string;
  lang: string;
  shown: boolean;
  onToggle: () => void;
  label: string;
  children?: ComponentChildren;
};

/** Face down until asked for, so that no neighbour reads it and no screen reader says it. */
export function Secret({ secret, lang, shown, onToggle, label, children }: Props) {
  return (
    <div class={shown ? "secret card framed" : "secret card down"}>
      <button type="button" aria-expanded={shown} onClick={onToggle}>
        <Icon name={shown ? "hide" : "eye"} />
        <span class={shown ? "unseen" : undefined}>{shown ? t.hide : label}</span>
      </button>
      {shown && (
        <>
          <p class="display" lang={lang}>
            {secret}
          </p>
          {children}
        </>
      )}
    </div>
  );
}
