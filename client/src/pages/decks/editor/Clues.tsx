import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../../ui/Button";
import { t } from "../parts/strings";
import { CLUES } from "../work/work";

type Props = { clues: string[]; lang: string; onClues: (clues: string[]) => void };

/** A box for each clue, and an empty one after them until the card has ten. */
export function Clues({ clues, lang, onClues }: Props) {
  const boxes = clues.length < CLUES && clues.at(-1) !== "" ? [...clues, ""] : clues;
  const list = useRef<HTMLOListElement>(null);
  const follow = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (follow.current) list.current?.querySelector<HTMLElement>(follow.current)?.focus();
    follow.current = null;
  });

  /** Several lines or cells spread over new boxes, and push the others down. */
  function type(at: number, text: string) {
    const lines = /[\n\t]/.test(text) ? text.split(/[\n\t]/).filter((line) => line.trim()) : [text];
    onClues([...clues.slice(0, at), ...(lines.length ? lines : [""]), ...clues.slice(at + 1)]);
  }

  /** The focus goes with the clue, so that it can be moved again. */
  function moveUp(at: number) {
    follow.current = `li:nth-child(${at}) ${at > 1 ? "button" : "textarea"}`;
    onClues([...clues.slice(0, at - 1), ...clues.slice(at - 1, at + 1).reverse(), ...clues.slice(at + 1)]);
  }

  function moveOnAtEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    (event.target as Element).closest("li")?.nextElementSibling?.querySelector("textarea")?.focus();
  }

  return (
    <fieldset class="field">
      <legend class="label">{t.cluesTitle}</legend>
      <p class="hint">{t.cluesHint}</p>
      <ol ref={list} class="decks-clues">
        {boxes.map((clue, at) => {
          const isGap = !clue.trim() && clues.slice(at).some((later) => later.trim());
          return (
            <li key={at} class="row">
              <b class="display" aria-hidden="true">
                {at + 1}
              </b>
              <textarea
                rows={Math.ceil(clue.length / 26) || 1}
                lang={lang}
                aria-label={t.clue(at + 1)}
                aria-invalid={isGap}
                placeholder={isGap ? t.gap : undefined}
                enterkeyhint="next"
                value={clue}
                onKeyDown={moveOnAtEnter}
                onInput={(event) => type(at, event.currentTarget.value)}
              />
              {isGap ? (
                <IconButton
                  icon="close"
                  label={t.removeClue(at + 1)}
                  onClick={() => onClues(clues.filter((_, n) => n !== at))}
                />
              ) : (
                at > 0 && clue && <IconButton icon="down" data-up label={t.moveUp(at + 1)} onClick={() => moveUp(at)} />
              )}
            </li>
          );
        })}
      </ol>
    </fieldset>
  );
}
