const SYMBOLS: Record<string, string> = { second: "s", minute: "min", hour: "h", day: "d" };

/** Lists and units in forms that belong to no language, where the browser has no words for them. */
export function supplyFormats() {
  if (!Intl.ListFormat) Object.assign(Intl, { ListFormat: Commas });
  const Native = Intl.NumberFormat;
  try {
    new Native(undefined, { style: "unit", unit: "day" });
  } catch {
    function NumberFormat(locale?: string, options?: Intl.NumberFormatOptions) {
      const unit = options?.unit;
      return unit ? { format: (n: number) => `${n} ${SYMBOLS[unit] ?? unit}` } : new Native(locale, options);
    }
    Object.assign(Intl, { NumberFormat });
  }
}

class Commas {
  format(items: string[]) {
    return items.join(", ");
  }
}
