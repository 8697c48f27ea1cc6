import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside any component. `use` is a hook that follows it. */
export function signal<T>(value: T) {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next: T) {
      value = next;
      for (const listener of listeners) listener();
    },
    use(): T {
      const [, redraw] = useState(0);
      const drawn = value;
      useLayoutEffect(() => {
        const listener = () => redraw((count) => count + 1);
        listeners.add(listener);
        if (value !== drawn) listener();
        return () => void listeners.delete(listener);
      }, [drawn]);
      return value;
    },
  };
}
