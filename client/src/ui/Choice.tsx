import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

type Props<T> = {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: ComponentChildren])[];
  onValue: (value: T) => void;
  hint?: string;
  /** `segments` share one row, `chips` wrap, and `tiles` are cards in a grid. */
  look?: "segments" | "chips" | "tiles";
  bare?: boolean;
  disabled?: boolean;
};

/** One of a few. These are real radio buttons underneath, so arrows and screen readers work. */
export function Choice<const T>({ label, value, options, onValue, hint, look = "segments", bare, disabled }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="field" disabled={disabled}>
      <legend class={bare ? "unseen" : "label"}>{label}</legend>
      <div class={look}>
        {options.map(([option, text]) => (
          <label key={String(option)} class="option">
            <input type="radio" name={name} checked={option === value} onChange={() => onValue(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

type Toggle = { label: string; checked: boolean; onValue: (checked: boolean) => void; disabled?: boolean };

export function Switch({ label, hint, checked, onValue, disabled }: Toggle & { hint?: string }) {
  return (
    <label class="switch">
      <span>
        <b>{label}</b>
        {hint && <small class="hint">{hint}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onValue(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A checkbox, for a row of class `chips`. */
export function Chip({ label, checked, onValue, disabled }: Toggle) {
  return (
    <label class="option">
      <input type="checkbox" checked={checked} disabled={disabled} onChange={() => onValue(!checked)} />
      <span>{label}</span>
    </label>
  );
}
