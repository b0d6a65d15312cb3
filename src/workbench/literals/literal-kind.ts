import type { Span } from '../../language/assist/span.ts';
import type { Token } from '../../language/assist/tokens.ts';
import type { Editor } from '../editor/editor.ts';
import type { LiteralWidget } from '../editor/literal-widgets.ts';
import './literals.css';

export interface Code {
  readonly text: string;
  /** Without the comments. */
  readonly tokens: readonly Token[];
  readonly editor: Editor;
  readonly isReadOnly: boolean;
}

/** Finds one kind of literal, and makes a widget for each. */
export type LiteralKind = (code: Code) => LiteralWidget[];

/** The usual widget: a button three characters wide. With nothing to do on a click it only shows its content. */
export function literalButton(
  { start, end }: Span,
  label: string,
  content: Node,
  onClick?: (button: HTMLButtonElement) => void,
): LiteralWidget {
  const element = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'literal-button',
    title: onClick ? `${label} (Alt+Enter)` : label,
    disabled: !onClick,
    // Tab indents in the editor, so the keyboard's way here is the shortcut.
    tabIndex: -1,
  });
  element.setAttribute('aria-label', label);
  element.append(content);
  // The caret and the focus stay where they are.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  element.addEventListener('click', () => onClick?.(element));
  return { start, end, element };
}
