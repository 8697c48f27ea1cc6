const KEPT_MS = 60_000;

/** Hands over a file that had to be fetched with a header, which a plain link cannot send. */
export function saveFile(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
