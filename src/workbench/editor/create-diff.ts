import { editorKind } from '../../platform/ui/settings.ts';
import type { Diff, DiffOptions } from './editor.ts';
import { loadMonaco } from './load-monaco.ts';

/** Two read-only texts side by side. The container must be in the light DOM and have a height of its own. */
export async function createDiff(container: HTMLElement, options: DiffOptions): Promise<Diff> {
  const { showDiff } = await (editorKind.value === 'plain' ? import('./plain/plain-diff.ts') : loadMonaco());
  return showDiff(container, options);
}
