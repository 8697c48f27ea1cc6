import "./ask.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/api";
import { useTask } from "../../api/hooks";
import { navigate } from "../../browser/address";
import type { Update } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { LanguageButton, useTitle } from "../../ui/Page";
import { explain } from "../../ui/refusals";
import { t } from "./strings";

/** All that a code is made of, which is few enough for a remote's arrows. */
const KEYS = [..."CFHJKMNPRTVWX3479"];
const LENGTH = 5;
const ACROSS = 6;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ACROSS, ArrowDown: ACROSS };
const ERASE = "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6";

/** The focus starts on the keys and not in the field, where a television would cover the page with its own keyboard. */
export function AskCode({ refusal }: { refusal?: string }) {
  const [code, setCode] = useState("");
  const { run, error, clear } = useTask();
  const pad = useRef<HTMLFieldSetElement>(null);
  const keys = () => [...(pad.current?.querySelectorAll("button") ?? [])];
  const problem = error ?? (code ? null : refusal);
  useTitle(t.title);
  useEffect(() => keys()[0]?.focus(), []);

  function type(typed: string) {
    // A pasted link ends in its code.
    const bare = typed.replace(/.*\/(?=.)/, "").replace(/[^a-z\d]/gi, "");
    const next = bare.toUpperCase().slice(0, LENGTH);
    clear();
    setCode(next);
    if (next.length < LENGTH) return;
    run(async () => navigate(`tv/${(await api<Update>(`tables/${next}`)).table.code}`));
  }
  const add = (key: string) => type(code.length < LENGTH ? code + key : key);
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
          <Icon name="tv" />
          <h1>{t.heading}</h1>
          <p>{t.why}</p>
          <p class="ask-aside">
            {t.noTable} <a href="new">{t.create}</a>
          </p>
        </div>
        <div class="card framed stack tight">
          <label class="eyebrow" for="ask-code">
            {t.code}
          </label>
          <input
            id="ask-code"
            class="display"
            value={code}
            placeholder={"·".repeat(LENGTH)}
            onInput={(event) => type(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && type(code)}
            aria-invalid={Boolean(error)}
            aria-describedby="ask-problem"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
          />
          <p id="ask-problem" class="error" role="alert">
            {problem && explain(problem)}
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
