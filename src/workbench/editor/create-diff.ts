import type { Diff, DiffOptions } from './editor.ts';

/** Two read-only texts side by side. The container must be in the light DOM and have a height of its own. */
export async function createDiff(container: HTMLElement, options: DiffOptions): Promise<Diff> {
  const { showDiff } = await import('./plain/plain-diff.ts');
  return showDiff(container, options);
}
