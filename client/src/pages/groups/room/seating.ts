export type Seating = readonly (readonly string[])[];

export const swapped = (seating: Seating, one: string, other: string) =>
  seating.map((players) => players.map((id) => (id === one ? other : id === other ? one : id)));

/** A table that is left empty goes. */
export const movedTo = (seating: Seating, player: string, table: number) =>
  seating
    .map((players, at) => [...players.filter((id) => id !== player), ...(at === table ? [player] : [])])
    .filter((players) => players.length > 0);
