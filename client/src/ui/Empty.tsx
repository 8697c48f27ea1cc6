import type { ComponentChildren } from "preact";
import { common } from "./common";
import { Icon, type IconName } from "./Icon";

/** What stands in for a list with nothing in it: a trail that peters out. */
export function Empty({ children }: { children: ComponentChildren }) {
  return (
    <div class="empty">
      <svg viewBox="0 0 160 60" aria-hidden="true">
        <circle cx="12" cy="44" r="9" />
        <circle cx="46" cy="26" r="7.5" />
        <circle cx="80" cy="36" r="6" />
        <circle cx="110" cy="42" r="4.5" />
        <circle cx="134" cy="28" r="3" />
        <circle cx="152" cy="18" r="2" />
      </svg>
      <p>{children}</p>
    </div>
  );
}

export function Loading({ label = common.loading }: { label?: string }) {
  return (
    <p class="loading" role="status">
      <Dots />
      {label}
    </p>
  );
}

export function Dots() {
  return (
    <span class="dots" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}

type NoticeProps = { tone?: "plain" | "warn" | "bad"; icon?: IconName; children: ComponentChildren };

export function Notice({ tone = "plain", icon = tone === "plain" ? "bulb" : "warn", children }: NoticeProps) {
  return (
    <p class={`notice ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}
