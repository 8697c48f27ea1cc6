import "./reveal.css";
import type { ComponentChildren } from "preact";
import { common } from "../../ui/common";
import { Icon } from "../../ui/Icon";

/** A card that lies face down until its `turn` comes. Set `--beat` on a parent to change the pace. */
export function Flip({ turn, children }: { turn: number; children: ComponentChildren }) {
  return (
    <div class="flip" style={{ "--turn": turn }}>
      <div class="flip-back" aria-hidden="true" />
      <div class="flip-face">{children}</div>
    </div>
  );
}

export function AnswerCard({ label, answer, lang }: { label: string; answer: string; lang?: string }) {
  return (
    <Flip turn={0}>
      <div class="answer card framed">
        <p class="eyebrow">{label}</p>
        <p class="display" lang={lang}>
          {answer}
        </p>
      </div>
    </Flip>
  );
}

export function Verdict({ right }: { right: boolean }) {
  return (
    <span class={right ? "verdict right" : "verdict"} role="img" aria-label={right ? common.right : common.wrong}>
      <Icon name={right ? "check" : "close"} />
    </span>
  );
}
