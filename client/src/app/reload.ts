const TOO_SOON_MS = 15_000;

/** After an upgrade the old build's files are gone. Reloads, unless that has just been tried, and says if it did. */
export function reloadForNewBuild(): boolean {
  if (!navigator.onLine || Date.now() - (history.state?.reloaded ?? 0) < TOO_SOON_MS) return false;
  history.replaceState({ reloaded: Date.now() }, "");
  location.reload();
  return true;
}
