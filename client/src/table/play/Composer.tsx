import { useEffect } from "preact/hooks";
import type { ApiError } from "../../api/api";
import type { Intent } from "../../api/connection";
import { useTask } from "../../api/hooks";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { explain } from "../../ui/refusals";
import { toast } from "../../ui/toast";
import type { Seat } from "../contract/game";
import { useDraft } from "../drafts";

export const LONGEST_GUESS = 120;
const IME_KEY = 229;

type Props = {
  seat: Seat;
  type: Extract<Intent, { text: string }>["type"];
  longest?: number;
  label: string;
  action: string;
  /** The move for someone with nothing to type. While the box is empty, it may be the main button. */
  instead?: { label: string; move: Intent; main?: boolean };
};

/** The box for a clue or a guess. What is typed belongs to one seat and one dealt card. */
export function Composer({ seat, type, longest = LONGEST_GUESS, label, action, instead }: Props) {
  const { table, you, can } = seat;
  const draft = useDraft(`${table.code}:${table.deal}:${you?.id}`);
  const { run, busy, error, clear } = useTask();
  useEffect(clear, [table.deal]);
  const text = draft.text.trim();
  const leading = !text && instead?.main && can(instead.move.type);

  function submit(event: Event) {
    event.preventDefault();
    if (!text || !can(type)) return;
    run(() =>
      seat.attempt({ type, text }).then(
        () => draft.spend(draft.text),
        (refusal: ApiError) => {
          // Only a fault in the text belongs under the box, which other refusals may outlive.
          if (/^(clue|text)_/.test(refusal.code)) throw refusal;
          toast(explain(refusal), "bad");
        },
      ),
    );
  }

  return (
    <form class="composer stack tight" onSubmit={submit}>
      <Field
        bare
        label={label}
        placeholder={label}
        value={draft.text}
        onValue={(typed) => {
          clear();
          draft.write(typed);
        }}
        error={error && explain(error)}
        maxLength={longest}
        enterkeyhint="send"
        onKeyDown={holdEnterWhileComposing}
      />
      <div class="row even">
        {instead && (
          <Button
            kind={leading ? "main" : "plain"}
            disabled={!can(instead.move.type)}
            onMouseDown={keepKeyboard}
            onClick={() => seat.send(instead.move)}
          >
            {instead.label}
          </Button>
        )}
        <Button
          type="submit"
          kind={leading ? "plain" : "main"}
          disabled={!text || !can(type) || busy}
          onMouseDown={keepKeyboard}
        >
          {action}
        </Button>
      </div>
    </form>
  );
}

/** That Enter finishes an accent. Safari has already ended the composition, and only its key code tells. */
export function holdEnterWhileComposing(event: KeyboardEvent) {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === IME_KEY)) event.preventDefault();
}

const keepKeyboard = (event: Event) => event.preventDefault();
