import "./reveal.css";
import type { ComponentChildren } from "preact";
import { common } from "../../ui/common";
import { Icon } from "../../ui/Icon";
import { t } from "./strings";

const ABOUT_EQUAL = "M4 9.5c5-6 11 5 16-1M4 16.5c5-6 11 5 16-1";

/** A card that lies face down until its `turn` comes. Set `--beat` on a parent to change the pace. */
export function Flip({ turn, children }: { turn: number; children: ComponentChildren }) {
  return (
    <div class="flip" style={{ "--turn": turn }}>
      <div class="flip-back" aria-hidden="true" />
      <div class="flip-face">{children}</div>
    </div>
  );
}

type AnswerProps = { label: string; answer: string; lang?: string; turn?: number };

export function AnswerCard({ label, answer, lang, turn = 0 }: AnswerProps) {
  return (
    <Flip turn={turn}>
      <div class="answer card framed">
        <p class="eyebrow">{label}</p>
        <p class="display" lang={lang}>
          {answer}
        </p>
      </div>
    </Flip>
  );
}

export function Verdict({ right, close }: { right: boolean; close?: boolean }) {
  const verdict = right ? "right" : close ? "close" : "wrong";
  return (
    <span class={`verdict ${verdict}`} role="img" aria-label={verdict === "close" ? t.close : common[verdict]}>
      {verdict === "close" ? <Icon path={ABOUT_EQUAL} /> : <Icon name={right ? "check" : "close"} />}
    </span>
  );
}
