import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { useTask } from "../../../api/hooks";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Empty";
import { Field } from "../../../ui/Field";
import { explain } from "../../../ui/refusals";
import { Sheet } from "../../../ui/Sheet";

/** `field` is the name that the server knows it by. */
export type Question = {
  field: string;
  label: string;
  autocomplete: "username" | "current-password" | "new-password" | "off";
  hint?: string;
  value?: string;
};

export type Form = {
  title: string;
  why?: string;
  questions: Question[];
  danger?: boolean;
  send: (answers: Record<string, string>) => Promise<unknown>;
  extra?: (answers: Record<string, string>) => ComponentChildren;
};

export function FormSheet({ form, onClose }: { form: Form; onClose: () => void }) {
  const { title, why, questions, danger, send, extra } = form;
  const id = useId();
  const [answers, setAnswers] = useState(Object.fromEntries(questions.map(({ field, value }) => [field, value ?? ""])));
  const { run, busy, error } = useTask();
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => send(answers));
  };
  const dock = (
    <>
      {error && <Notice tone="bad">{explain(error)}</Notice>}
      <Button kind={danger ? "danger" : "main"} type="submit" form={id} disabled={busy}>
        {title}
      </Button>
    </>
  );
  return (
    <Sheet title={title} onClose={onClose} dock={dock}>
      {why && <p>{why}</p>}
      <form id={id} class="stack" onSubmit={submit}>
        {questions.map(({ field, label, autocomplete, hint }) => (
          <Field
            key={field}
            name={field}
            label={label}
            hint={hint}
            type={autocomplete.endsWith("password") ? "password" : "text"}
            autocomplete={autocomplete}
            spellcheck={false}
            maxLength={200}
            value={answers[field] ?? ""}
            onValue={(value) => setAnswers((before) => ({ ...before, [field]: value }))}
          />
        ))}
      </form>
      {extra?.(answers)}
    </Sheet>
  );
}
