const KEPT_MS = 60_000;

/** Hands over a file that no plain link can give: one made here, or fetched with a header. */
export function saveFile(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
