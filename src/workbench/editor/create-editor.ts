import type { Editor, EditorOptions } from './editor.ts';
import { loadPlainEditor, readyFullEditor, SwitchingEditor } from './switching-editor.ts';

/**
 * An editor that follows the settings. The container must be in the light DOM and have a height of its own.
 * Rejects when not even the simple editor can be fetched.
 */
export async function createEditor(container: HTMLElement, options: EditorOptions): Promise<Editor> {
  return new SwitchingEditor(container, options, readyFullEditor() ?? (await loadPlainEditor()));
}
