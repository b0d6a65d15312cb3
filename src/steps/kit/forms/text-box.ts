import { html, noChange, nothing } from 'lit';
import { directive, Directive, type PropertyPart } from 'lit/directive.js';
import { valueOf, withCode } from '../../../platform/ui/parts.ts';

/** What is stored may be a tidied form of what is typed, and must not replace it under the caret. */
class UnlessTyping extends Directive {
  render(text: string): unknown {
    return text;
  }

  override update({ element }: PropertyPart, [text]: [string]): unknown {
    const box = element as HTMLInputElement;
    const isTyping = document.activeElement === box && document.hasFocus();
    if (!isTyping && box.value !== text) box.value = text;
    return noChange;
  }
}
const unlessTyping = directive(UnlessTyping);

export interface BoxOptions {
  readonly rows?: number;
  readonly isCode?: boolean;
  readonly isNumber?: boolean;
  readonly placeholder?: string;
  readonly help?: string;
  readonly error?: string;
}

export function textBox(
  label: string,
  text: string,
  onInput: (text: string) => void,
  options: BoxOptions = {},
): unknown {
  const { rows, isCode, isNumber, placeholder = '', help, error } = options;
  const look = isCode ? 'field code' : 'field';
  const report = (event: Event): void => onInput(valueOf(event));
  const inputType = isNumber ? 'number' : 'text';
  const note = error ?? help;
  const box = rows
    ? html`<textarea
        class=${look}
        rows=${rows}
        spellcheck=${!isCode}
        placeholder=${placeholder}
        aria-invalid=${!!error}
        aria-description=${note ?? nothing}
        .value=${unlessTyping(text)}
        @input=${report}
      ></textarea>`
    : html`<input
        class=${look}
        type=${inputType}
        spellcheck=${!isCode}
        autocomplete="off"
        placeholder=${placeholder}
        aria-invalid=${!!error}
        aria-description=${note ?? nothing}
        .value=${unlessTyping(text)}
        @input=${report}
      />`;
  const isWide = !!rows || !!help?.includes('`');
  return html`<div class="studio-box ${isWide ? 'wide' : ''}">
    <label class="labelled"><span>${label}</span>${box}</label>
    ${note && html`<p class="small ${error ? 'studio-error' : 'muted'}">${withCode(note)}</p>`}
  </div>`;
}
