import { editor } from 'monaco-editor/editor';
import { editorText } from '../../../language/words/editor.ts';
import { t } from '../../../platform/ui/settings.ts';
import { division } from '../editor-frame.ts';
import type { Diff, DiffOptions } from '../editor.ts';
import { createModel, fontAtTextSize, SHARED_OPTIONS, THEMED } from './shared-options.ts';

export function showDiff(container: HTMLElement, options: DiffOptions): Diff {
  const surface = division('code-surface');
  const headings = [options.originalLabel, options.modifiedLabel].map((label) =>
    division('code-diff-heading', label),
  );
  const frame = division(`code-diff ${THEMED}`, ...headings, surface);
  container.append(frame);

  const original = createModel(options.original, options.language);
  const modified = createModel(options.modified, options.language);
  const view = editor.createDiffEditor(surface, {
    ...SHARED_OPTIONS,
    ...fontAtTextSize(),
    readOnly: true,
    readOnlyMessage: { value: t(editorText.readOnly) },
    // Each side must stay under its heading.
    useInlineViewWhenSpaceIsLimited: false,
    enableSplitViewResizing: false,
    renderOverviewRuler: false,
    renderGutterMenu: false,
    renderMarginRevertIcon: false,
    glyphMargin: false,
  });
  const viewModel = view.createViewModel({ original, modified });
  view.setModel(viewModel);
  // Labels given at the start are lost with Monaco's next change of options.
  const labels: editor.IDiffEditorConstructionOptions = {
    originalAriaLabel: options.originalLabel,
    modifiedAriaLabel: options.modifiedLabel,
  };
  view.updateOptions(labels);
  view.revealFirstDiff();

  return {
    dispose() {
      for (const each of [view, viewModel, original, modified]) each.dispose();
      frame.remove();
    },
  };
}
