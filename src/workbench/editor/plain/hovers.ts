import { Prec, type EditorSelection, type EditorState, type Extension } from '@codemirror/state';
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
  type Tooltip,
} from '@codemirror/view';
import { codeBlock, paragraphs } from '../../../language/assist/markdown.ts';
import { askAssistant } from '../assistant.ts';

async function describe(
  service: 'hover' | 'pseudoHover',
  state: EditorState,
  offset: number,
): Promise<Tooltip | null> {
  const hover = await askAssistant(service, state.doc.toString(), offset);
  if (!hover) return null;
  const { helpText } = await import('./help-text.ts');
  const dom = helpText(paragraphs(codeBlock(hover.signature), hover.documentation));
  dom.setAttribute('role', 'tooltip');
  return { pos: hover.start, end: hover.end, create: () => ({ dom }) };
}

/** Explains the name under the pointer, or at the caret. */
export function hovers(service: 'hover' | 'pseudoHover'): Extension {
  let atCaret: Tooltip | null | undefined;
  let shownAt: EditorSelection | undefined;

  /** Shows what a pointer at the caret would, until the caret moves, Esc is pressed or the editor is left. */
  async function hoverAtCaret(view: EditorView): Promise<void> {
    const { doc, selection } = view.state;
    // CodeMirror drops a hover that is still on its way at any update, such as a new mark. So it gets a finished one.
    const tooltip = await describe(service, view.state, selection.main.head);
    if (view.state.doc !== doc || !view.state.selection.eq(selection)) return;
    shownAt = view.state.selection;
    atCaret = tooltip;
    activateHover(view, selection.main.head, 1, { until: (transaction) => !!transaction.selection });
    atCaret = undefined;
  }

  /** A pointer's hover closes by itself, and must not use up the Esc that leaves the editor. */
  function close(view: EditorView): boolean {
    const isOpen = view.state.selection === shownAt && hasHoverTooltips(view.state);
    shownAt = undefined;
    if (isOpen) view.dispatch({ effects: closeHoverTooltips });
    return isOpen;
  }

  function onKeys(view: EditorView): boolean {
    void hoverAtCaret(view);
    return true;
  }

  return [
    hoverTooltip(
      ({ state }, offset) => (atCaret === undefined ? describe(service, state, offset) : atCaret),
      {
        hideOnChange: true,
      },
    ),
    Prec.high(
      keymap.of([
        { key: 'Mod-k Mod-i', run: onKeys },
        { key: 'Escape', run: close },
      ]),
    ),
    EditorView.domEventObservers({
      // A press on the hover's own fix takes the focus too.
      blur: (_event, view) => !view.dom.querySelector('.cm-tooltip:hover') && close(view),
    }),
  ];
}
