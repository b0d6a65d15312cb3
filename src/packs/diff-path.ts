/** A diff is a mistake or an alternative that is written as replacements in its step's solution. */
export function isDiffPath(path: string): boolean {
  return /\/(mistakes|alternatives)\/[^/]+\.diff$/i.test(path);
}

/** `one/mistakes/short.js.diff` stands for `one/mistakes/short.js`. Any other path stands for itself. */
export function wholePathOf(path: string): string {
  return path.replace(/\.diff$/i, '');
}

/** `one/mistakes/short.js.diff` changes `one/solution.js`. */
export function solutionPathOf(diffPath: string): string {
  const stepFolder = diffPath.split('/').slice(0, -2).join('/');
  return `${stepFolder}/solution.${wholePathOf(diffPath).split('.').at(-1)}`;
}
