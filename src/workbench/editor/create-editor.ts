import { editorKind } from '../../platform/ui/settings.ts';
import type { Editor, EditorOptions } from './editor.ts';
import { loadMonaco } from './load-monaco.ts';

/**
 * The editor that the settings ask for. The container must be in the light DOM and have a height of its own.
 * Rejects when the editor cannot be fetched.
 */
export async function createEditor(container: HTMLElement, options: EditorOptions): Promise<Editor> {
  if (editorKind.value === 'plain') {
    const { PlainEditor } = await import('./plain/plain-editor.ts');
    return new PlainEditor(container, options);
  }
  const { MonacoEditor } = await loadMonaco();
  return new MonacoEditor(container, options);
}
