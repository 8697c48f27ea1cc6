import type { Patch, Private, Table, Update } from "../protocol";

/** The update that a patch stands for, given the one before it on the same socket. */
export function patched(last: Update, { seq, now, changed, dropped = [], you }: Patch): Update {
  const table: Record<string, unknown> = { ...last.table, ...(changed as object) };
  for (const field of dropped) delete table[field];
  return { seq, now, table: table as unknown as Table, you: (you as Private | undefined) ?? last.you };
}
