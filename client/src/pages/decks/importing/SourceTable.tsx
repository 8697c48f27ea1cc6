import { useState } from "preact/hooks";
import type { Shape, Source } from "../../../protocol";
import { Field } from "../../../ui/Field";
import { previewWords as t, t as words } from "../parts/strings";
import { type Role, withRole } from "./roles";
import { Select } from "./Select";

type Props = { source: Source; onShape: (changes: Shape) => void };

/** The top of the file, cut as it was read, with the controls that cut it otherwise. */
export function SourceTable({ source: { shape, rows }, onShape }: Props) {
  const { columns = [], separator, between, first_row } = shape;
  const start = first_row ?? 0;
  const numbered = [...new Map([...rows].reverse().map((row) => [row.number, row])).values()]
    .reverse()
    .filter((row) => row.number);

  const recut = { columns: [], swap: false, first_row: null };
  return (
    <section class="stack tight">
      <h3>{t.source}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, and a keyboard must reach it */}
      <section class="decks-source" tabIndex={0} aria-label={t.sourceRows}>
        <table>
          <thead>
            <tr>
              {columns.map((role, at) => (
                <th key={at}>
                  <Select
                    bare
                    label={t.column(at + 1)}
                    value={role}
                    options={Object.entries(t.roles)}
                    onValue={(chosen) => onShape({ columns: withRole(columns, at, chosen as Role), swap: false })}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, cells }, index) => (
              <tr key={index} class={number < start ? "decks-title" : undefined}>
                {cells.length === 1 && number < start ? (
                  <td colSpan={columns.length}>{cells[0]}</td>
                ) : (
                  columns.map((_, at) => <td key={at}>{cells[at]}</td>)
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {separator && (
        <>
          <Mark
            label={t.separator}
            value={separator}
            onValue={(mark) => onShape({ ...recut, separator: mark, between })}
          />
          <Mark
            between
            label={t.between}
            value={between ?? "none"}
            onValue={(mark) => onShape({ ...recut, between: mark })}
          />
        </>
      )}
      {numbered.length > 1 && (
        <Select
          label={t.firstRow}
          value={String(start)}
          options={numbered.map(({ number, cells }) => [
            String(number),
            `${words.row(number)}: ${cells.join(" ").slice(0, 40)}`,
          ])}
          onValue={(row) => onShape({ first_row: Number(row) })}
        />
      )}
    </section>
  );
}

type MarkProps = { label: string; value: string; onValue: (mark: string) => void; between?: boolean };

function Mark({ label, value, onValue, between }: MarkProps) {
  const [typed, setTyped] = useState(value in t.marks ? null : value);
  const names = { ...t.marks, none: between ? t.oneALine : t.marks.none };
  const options = Object.entries(names).filter(
    ([name]) => !between || !["line", "question", "colon", "equals"].includes(name),
  );
  function choose(mark: string) {
    setTyped(mark ? null : "");
    if (mark) onValue(mark);
  }
  function type(mark: string) {
    setTyped(mark);
    if (mark) onValue(mark);
  }
  return (
    <>
      <Select
        label={label}
        value={typed === null && value in t.marks ? value : ""}
        options={[...options, ["", t.other]]}
        onValue={choose}
      />
      {typed !== null && <Field label={t.typeMark} value={typed} maxLength={10} autocapitalize="off" onValue={type} />}
    </>
  );
}
