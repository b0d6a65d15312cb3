import {
  acceptCompletion,
  closeCompletion,
  completionKeymap,
  completionStatus,
} from '@codemirror/autocomplete';
import { defaultKeymap, historyKeymap, indentWithTab, redo, simplifySelection } from '@codemirror/commands';
import { closeSearchPanel } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { keymap, type KeyBinding } from '@codemirror/view';
import { openFindBar } from './find-bar.ts';

export interface ShortcutActions {
  readonly run: () => void;
  readonly leave: () => void;
  readonly format: () => void;
  readonly toggleBreakpoint: () => void;
  readonly goToFix: () => void;
}

function bind(key: string, act: () => void): KeyBinding {
  return {
    key,
    run() {
      act();
      return true;
    },
  };
}

/** The same keys as in Monaco. Of two bindings of one key, the first that applies wins. */
export function shortcuts(actions: ShortcutActions): Extension {
  const format: KeyBinding = {
    // By the key's place, because Alt changes its letter on a Mac. Ctrl with Alt is AltGr, which types signs.
    any(_view, { shiftKey, altKey, ctrlKey, code }) {
      const isFormat = shiftKey && altKey && !ctrlKey && code === 'KeyF';
      if (isFormat) actions.format();
      return isFormat;
    },
  };
  return keymap.of([
    // A beginner presses Enter for a new line, often without looking up. Tab or a click takes a suggestion.
    ...completionKeymap.filter(({ key }) => key !== 'Enter' && key !== 'Escape'),
    // Suggestions that are still on their way must not use up the Esc that leaves the editor.
    { key: 'Escape', run: (view) => completionStatus(view.state) === 'active' && closeCompletion(view) },
    { key: 'Tab', run: acceptCompletion },
    indentWithTab,
    { key: 'Mod-f', run: (view) => openFindBar(view, 'wanted'), scope: 'editor search-panel' },
    { key: 'Mod-g', run: (view) => openFindBar(view, 'line'), scope: 'editor search-panel' },
    { key: 'Escape', run: closeSearchPanel, scope: 'editor search-panel' },
    { key: 'Escape', run: (view) => view.state.selection.ranges.length > 1 && simplifySelection(view) },
    bind('Escape', actions.leave),
    bind('Mod-Enter', actions.run),
    bind('F9', actions.toggleBreakpoint),
    bind('Mod-.', actions.goToFix),
    format,
    { key: 'Mod-y', run: redo },
    { key: 'Mod-Shift-z', run: redo },
    ...historyKeymap,
    ...defaultKeymap,
  ]);
}
