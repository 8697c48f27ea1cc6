import type { Shape } from "../../../protocol";

export type Role = NonNullable<Shape["columns"]>[number];

/** The columns after one is given a role. The others follow, so that there is still an answer. */
export function withRole(columns: Role[], column: number, role: Role): Role[] {
  const answers = columns.filter((old) => old === "answer").length;
  const following = (old: Role): Role => {
    if (role === "answer" && old === "answer") return answers > 1 ? "clue" : (columns[column] ?? old);
    // "Animals: cat, dog, cow" is a category, and each of the rest an answer.
    const headsTheRest = role === "category" && columns[column] === "answer" && answers === 1;
    return headsTheRest && old === "clue" ? "answer" : old;
  };
  return columns.map((old, at) => (at === column ? role : following(old)));
}
