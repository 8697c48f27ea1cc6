import { useEffect, useId, useRef, useState } from "preact/hooks";
import { ApiError } from "../../../api/api";
import { useTask } from "../../../api/hooks";
import { load, save } from "../../../browser/storage";
import type { DeckDraft } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Loading, Notice } from "../../../ui/Empty";
import { describe, why } from "../parts/faults";
import { t } from "../parts/strings";
import { Preview, readUpload, type Upload } from "./Preview";

const MOST_MB = 5;

type Props = { lang?: string; onDraft: (draft: DeckDraft, filename: string) => unknown };

/** Takes a file that is chosen or dropped anywhere on the page, or pasted text, and shows how the server reads it. */
export function Importer({ lang, onDraft }: Props) {
  const [text, setText] = useState(() => load("pastedCards", ""));
  const [dragging, setDragging] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useTask();
  const id = useId();

  const [shown, setShown] = useState<{ upload: Upload; first: DeckDraft } | null>(null);

  const read = (file: Blob, filename = "") =>
    run(async () => {
      if (file.size > MOST_MB * 2 ** 20) throw new ApiError("too_large", 413);
      // A copy, because the preview sends it again, and the chosen file may be changed or let go meanwhile.
      const upload = { file: await new Response(file).blob(), filename, lang };
      setShown({ upload, first: await readUpload(upload) });
    });

  async function use(draft: DeckDraft) {
    await onDraft(draft, shown?.upload.filename ?? "");
    if (!shown?.upload.filename) save("pastedCards", null);
  }

  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      const file = event.type === "drop" && event.dataTransfer.files[0];
      if (file) read(file, file.name);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, [lang]);

  function chosen(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Emptied, so that choosing the same file again, once mended, is a change.
    if (file) read(file, file.name).then(() => Object.assign(input, { value: "" }));
  }

  function type(typed: string) {
    setText(typed);
    save("pastedCards", typed || null);
  }

  return (
    <>
      {error && (
        <Notice tone="bad">
          {error.code === "too_large" ? describe({ code: "too_big", detail: String(MOST_MB) }) : why(error)}
        </Notice>
      )}
      <div class="field">
        <label class="label" for={id}>
          {t.paste}
        </label>
        <textarea
          id={id}
          rows={3}
          wrap="off"
          placeholder={t.pasteExample}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <p class="hint">{t.shape}</p>
      </div>
      {text.trim() && (
        <Button kind="main" disabled={busy} onClick={() => read(new Blob([text]))}>
          {t.readPasted}
        </Button>
      )}
      <div class={dragging ? "decks-drop over" : "decks-drop"}>
        <Fan />
        <p class="decks-drop-here display">{t.dropHere}</p>
        <input ref={picker} type="file" hidden onChange={(event) => chosen(event.currentTarget)} />
        {busy ? <Loading label={t.reading} /> : <Button onClick={() => picker.current?.click()}>{t.chooseFile}</Button>}
        <p class="hint">{t.formats}</p>
      </div>
      {shown && <Preview key={shown.upload} {...shown} onUse={use} onClose={() => setShown(null)} />}
    </>
  );
}

function Fan() {
  return (
    <svg class="decks-fan" viewBox="0 0 120 72" aria-hidden="true">
      <rect x="42" y="10" width="36" height="50" rx="5" fill="#2a62b8" transform="rotate(-24 60 84)" />
      <rect x="42" y="10" width="36" height="50" rx="5" fill="#f4bf2a" transform="rotate(24 60 84)" />
      <rect x="41" y="6" width="38" height="54" rx="5" fill="#fffaf0" stroke="#bf3b1e" stroke-width="2.5" />
      <path d="M49 18h14" stroke="#bf3b1e" stroke-width="4" stroke-linecap="round" />
      <path d="M49 28h22M49 35h18M49 42h22M49 49h12" stroke="#8a745a" stroke-width="2.2" stroke-linecap="round" />
    </svg>
  );
}
