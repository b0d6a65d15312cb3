import { MergeView } from '@codemirror/merge';
import { Compartment, EditorState, type EditorStateConfig } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { theme } from '../../../platform/ui/settings.ts';
import { division } from '../editor-frame.ts';
import type { Diff, DiffOptions } from '../editor.ts';
import { appearance, presentSettings } from './appearance.ts';
import './plain-diff.css';

/** Past this, the texts are matched up roughly, so that two huge ones do not hold up the page. */
const EXACT_FOR_MS = 300;

export function showDiff(container: HTMLElement, options: DiffOptions): Diff {
  const surface = division('code-surface');
  const headings = [options.originalLabel, options.modifiedLabel].map((label) =>
    division('code-diff-heading', label),
  );
  const frame = container.appendChild(division('code-diff plain-diff', ...headings, surface));
  const settings = new Compartment();
  const side = (text: string, label: string): EditorStateConfig => ({
    doc: text.trimEnd(),
    extensions: [
      appearance(options.language),
      settings.of(presentSettings()),
      lineNumbers(),
      EditorState.tabSize.of(2),
      EditorState.readOnly.of(true),
      // Not editable either, so that a tap brings up no keyboard.
      EditorView.editable.of(false),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    ],
  });
  const view = new MergeView({
    a: side(options.original, options.originalLabel),
    b: side(options.modified, options.modifiedLabel),
    parent: surface,
    gutter: true,
    diffConfig: { timeout: EXACT_FOR_MS },
  });
  const [first] = view.chunks;
  if (first) view.a.dispatch({ effects: EditorView.scrollIntoView(first.fromA, { yMargin: 72 }) });
  const stopFollowing = theme.subscribe(() => {
    for (const each of [view.a, view.b]) each.dispatch({ effects: settings.reconfigure(presentSettings()) });
  });
  return {
    dispose() {
      stopFollowing();
      view.destroy();
      frame.remove();
    },
  };
}
