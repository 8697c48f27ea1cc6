import type { ComponentProps } from "preact";
import { useId } from "preact/hooks";

type Props = {
  label: string;
  value: string;
  onValue: (value: string) => void;
  hint?: string;
  error?: string | null;
  /** Keeps the label for screen readers only. */
  bare?: boolean;
} & Omit<ComponentProps<"input">, "value" | "role">;

export function Field({ label, onValue, hint, error, bare, ...rest }: Props) {
  const id = useId();
  const note = error || hint;
  const input = {
    id,
    autocomplete: "off",
    "aria-invalid": Boolean(error),
    "aria-describedby": note ? `${id}-note` : undefined,
    ...rest,
  } as ComponentProps<"input">;
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : "label"}>
        {label}
      </label>
      <input onInput={(event) => onValue(event.currentTarget.value)} {...input} />
      {note && (
        <p key={error} id={`${id}-note`} class={error ? "error" : "hint"} role={error ? "alert" : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}
