import type { GroupTable, Update } from "../../protocol";

/** Where this device belongs: at the table that sent the update, at one that it was split into, or on its group's page. */
export function placeOf({ table, you, gone }: Update): "here" | "group" | GroupTable {
  if (!you || gone || table.parent) return "here";
  const plays = table.players.some(({ id, playing, via }) => (id === you.id && playing !== false) || via === you.id);
  const own = plays && table.groups?.find(({ players }) => players.includes(you.id));
  if (own) return own;
  if (!table.group && !table.groups?.length) return "here";
  return table.phase === "lobby" || (!plays && table.host === you.id) ? "group" : "here";
}
