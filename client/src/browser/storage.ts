/** Private windows and full disks refuse localStorage, so what is saved is also kept for as long as the page lives. */
const unsaved = new Map<string, unknown>();

export function load<T>(name: string, fallback: T): T {
  if (unsaved.has(name)) return (unsaved.get(name) as T | null) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(`pistas.${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Stores JSON under `pistas.NAME`; null removes it. */
export function save(name: string, value: unknown) {
  try {
    if (value === null) localStorage.removeItem(`pistas.${name}`);
    else localStorage.setItem(`pistas.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
