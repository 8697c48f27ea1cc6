import "./ask.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiError } from "../../api/api";
import { ALPHABET } from "../../api/codes";
import { useTask } from "../../api/hooks";
import { Icon, type IconName } from "../../ui/Icon";
import { LanguageButton, useTitle } from "../../ui/Page";
import { t } from "./strings";

/** Few enough for a remote's arrows. */
const KEYS = [...ALPHABET];
const ACROSS = 6;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ACROSS, ArrowDown: ACROSS };
const ERASE = "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6";

type Props = {
  icon: IconName;
  label: string;
  length: number;
  /** What counts, of all that was typed or pasted. */
  read: (typed: string) => string;
  /** Called as soon as there is enough. */
  enter: (code: string) => Promise<unknown>;
  explain: (error: ApiError) => string;
  /** Why it is being asked for again. */
  note?: string;
  children: ComponentChildren;
};

/** The focus starts on the keys and not in the field, where a television would cover the page with its own keyboard. */
export function Keypad({ icon, label, length, read, enter, explain, note, children }: Props) {
  const [code, setCode] = useState("");
  const { run, error, clear } = useTask();
  const pad = useRef<HTMLFieldSetElement>(null);
  const keys = () => [...(pad.current?.querySelectorAll("button") ?? [])];
  const problem = error ? explain(error) : !code && note;
  useTitle(t.title);
  useEffect(() => keys()[0]?.focus(), []);

  function type(typed: string) {
    const next = read(typed).slice(0, length);
    clear();
    setCode(next);
    if (next.length === length) run(() => enter(next));
  }
  const add = (key: string) => type(code.length < length ? code + key : key);
  const erase = () => type(code.slice(0, -1));

  function press(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    const neighbour = step && keys()[keys().indexOf(event.target as HTMLButtonElement) + step];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (neighbour) neighbour.focus();
    else if (event.key === "Backspace") erase();
    else if (/^[a-z\d]$/i.test(event.key)) add(event.key);
    else return;
    event.preventDefault();
  }

  return (
    <div class="ask">
      <header class="bar">
        <a class="wordmark" href="./">
          Pistas
        </a>
        <LanguageButton />
      </header>
      <main>
        <div class="stack">
          <Icon name={icon} />
          {children}
        </div>
        <div class="card framed stack tight">
          <label class="eyebrow" for="ask-code">
            {label}
          </label>
          <input
            id="ask-code"
            class="display"
            value={code}
            placeholder={"·".repeat(length)}
            style={{ "--length": length }}
            onInput={(event) => type(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && type(code)}
            aria-invalid={Boolean(error)}
            aria-describedby="ask-problem"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
          />
          <p id="ask-problem" class="error" role="alert">
            {problem}
          </p>
          <fieldset ref={pad} aria-label={t.keys} onKeyDown={press}>
            {KEYS.map((key) => (
              <button key={key} type="button" class="button plain" onClick={() => add(key)}>
                {key}
              </button>
            ))}
            <button type="button" class="button plain" aria-label={t.erase} onClick={erase}>
              <Icon path={ERASE} />
            </button>
          </fieldset>
        </div>
      </main>
    </div>
  );
}
