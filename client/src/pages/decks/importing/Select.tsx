import { useId } from "preact/hooks";
import { Icon } from "../../../ui/Icon";

type Props = {
  label: string;
  value: string;
  options: (readonly [value: string, label: string])[];
  onValue: (value: string) => void;
  bare?: boolean;
};

/** One of too many for a row of buttons. */
export function Select({ label, value, options, onValue, bare }: Props) {
  const id = useId();
  return (
    <div class="field decks-select">
      <label for={id} class={bare ? "unseen" : "label"}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onValue(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </div>
  );
}
