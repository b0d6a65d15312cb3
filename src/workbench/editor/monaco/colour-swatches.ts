import type { editor, IDisposable } from 'monaco-editor/editor';
import { askAbout } from './ask-about.ts';
import { rangeOf } from './ranges.ts';

const PAUSE_MS = 120;

/** Keeps a small lamp in front of each colour's name. */
export function showColourSwatches(view: editor.ICodeEditor): IDisposable {
  const swatches = view.createDecorationsCollection();
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function refresh(): Promise<void> {
    const model = view.getModel();
    if (model?.getLanguageId() !== 'javascript') return;
    const version = model.getVersionId();
    const top = view.getVisibleRanges()[0]?.getStartPosition() ?? model.getPositionAt(0);
    const mentions = await askAbout('colourMentions', model, top);
    if (!mentions || model !== view.getModel() || model.getVersionId() !== version) return;
    swatches.set(
      mentions.map((mention) => ({
        range: rangeOf(model, mention),
        options: { beforeContentClassName: `code-swatch code-swatch-${mention.colour.toLowerCase()}` },
      })),
    );
  }

  function refreshSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => void refresh(), PAUSE_MS);
  }

  const listeners = [
    view.onDidChangeModel(refreshSoon),
    view.onDidChangeModelContent(refreshSoon),
    view.onDidScrollChange(refreshSoon),
  ];
  void refresh();
  return {
    dispose() {
      clearTimeout(timer);
      for (const listener of listeners) listener.dispose();
    },
  };
}
