/** The oldest browsers that Pistas is built for. Chromium 69 is in many televisions. `gate.js` turns away older ones. */
export const FLOOR = { chrome: 69, safari: 14, safari_ios: 14, firefox: 79 };

export const TARGETS = Object.entries(FLOOR).map(([name, version]) => `${name.replace("safari_", "")}${version}`);
