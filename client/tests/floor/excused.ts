/** What the bundle may use although a browser at the floor lacks it. The names are those that the check reports. */

/** `floor/polyfills.ts` supplies these. */
const SUPPLIED = `
  .at() .findLast() .findLastIndex() .toReversed() .toSorted() .toSpliced() .with() .matchAll() .replaceAll()
  .showModal() Object.fromEntries Object.hasOwn Promise.allSettled Intl.ListFormat
  globalThis queueMicrotask`;

/** The code asks before it uses these, or catches the failure. */
const OPTIONAL = `
  Intl.DisplayNames .moveBefore() navigator.share navigator.canShare navigator.wakeLock navigator.vibrate navigator.userActivation
  window.visualViewport AudioContext Notification Notification.permission Notification.requestPermission
  document.fullscreenEnabled document.fullscreenElement document.exitFullscreen .requestFullscreen() .exitFullscreen()`;

/** Methods of ours, or old ones, that share a name with something new. */
const NAMESAKES = ".use() .show() .register()";

/** A page without these is plainer, and no less usable. Give a box with an `aspect-ratio` content or a size too. */
const COSMETIC = `
  accent-color aspect-ratio color-scheme field-sizing overscroll-behavior rotate scale scrollbar-color scrollbar-width
  scroll-padding-block text-underline-offset text-wrap ::backdrop ::marker scroll-margin-bottom print-color-adjust
  -webkit-tap-highlight-color resize cursor:pointer cursor:not-allowed user-select:all appearance:auto`;

export const EXCUSED = new Set(`${SUPPLIED} ${OPTIONAL} ${NAMESAKES} ${COSMETIC}`.trim().split(/\s+/));
