/** The oldest browsers that the site supports. Chrome 109 and Firefox 115 are the last ones for Windows 7. */
export const BROWSER_FLOOR = { chrome: '109', firefox: '115', safari: '16.4' };

/** The floor as the bundler names it, for both scripts and styles. Safari on iOS has the same version numbers. */
export const BUILD_TARGET = Object.entries({ ...BROWSER_FLOOR, ios: BROWSER_FLOOR.safari }).map(
  ([browser, version]) => browser + version,
);
