import { createRequire } from 'node:module';
import { BROWSER_FLOOR } from './floor.js';

/** MDN's table of which browser has which feature. */
export const features = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A version may also be `false`, `preview`, or a bound such as `≤37`. */
function isReachedBy(floor, version) {
  const number = /^≤?([\d.]+)$/.exec(version)?.[1];
  return number !== undefined && number.localeCompare(floor, 'en', { numeric: true }) <= 0;
}

/** The browsers of the floor that lack a feature, such as `Chrome 109`. None for a feature that the table does not know. */
export function browsersLacking(feature, { acceptsPrefix = false } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const has = (entry, floor) =>
    isReachedBy(floor, entry.version_added) &&
    !isReachedBy(floor, entry.version_removed) &&
    !entry.flags &&
    !entry.alternative_name &&
    (acceptsPrefix || !entry.prefix);
  return Object.entries(BROWSER_FLOOR)
    .filter(([browser, floor]) => ![support[browser] ?? []].flat().some((entry) => has(entry, floor)))
    .map(([browser, floor]) => `${features.browsers[browser].name} ${floor}`);
}
