import type { ComponentChildren, ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

/** A screen has one `main` button. `quiet` is bare text. */
type Look = {
  kind?: "main" | "plain" | "quiet" | "danger" | "good";
  small?: boolean;
  icon?: IconName;
  children?: ComponentChildren;
};

const classOf = (kind = "plain", small = false) => `button ${kind}${small ? " small" : ""}`;

export function Button({ kind, small, icon, children, ...rest }: Look & ComponentProps<"button">) {
  return (
    <button type="button" class={classOf(kind, small)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type Link = { href: string; download?: string; target?: string };

export function LinkButton({ kind, small, icon, children, ...rest }: Look & Link) {
  return (
    <a class={classOf(kind, small)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

type Labelled = { icon: IconName; label: string; children?: ComponentChildren };

export function IconButton({ icon, label, children, ...rest }: Labelled & ComponentProps<"button">) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
      {children}
    </button>
  );
}
