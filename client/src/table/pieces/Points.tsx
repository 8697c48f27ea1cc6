import "./reveal.css";
import { signed } from "../../i18n/format";

export function Points({ value }: { value: number }) {
  return (
    <span translate={false} class={`points${value > 0 ? " gain" : value < 0 ? " loss" : ""}`}>
      {signed(value)}
    </span>
  );
}
