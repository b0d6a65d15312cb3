import { html, nothing } from 'lit';
import { ArrowDown, Replace, ReplaceAll, X } from 'lucide';
import { appText } from '../../../platform/ui/words/app.ts';
import { plainEditorText } from '../words/plain-editor.ts';
import type { Span } from '../../../language/assist/span.ts';
import { iconButton, valueOf } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { matchesOf } from './commands.ts';
import type { TextField } from './text-field.ts';

export interface FindHost {
  /** Draws the editor again, with the selection in view. */
  showSelection(): void;
  goTo(line: number, column: number): void;
  focus(): void;
}

/** Find, replace and go to a line. */
export class FindBar {
  isOpen = false;
  private wanted = '';
  private replacement = '';

  constructor(
    private readonly field: TextField,
    private readonly host: FindHost,
  ) {}

  /** The match that is selected. A field without the focus does not show its selection. */
  get current(): Span | undefined {
    const { start, end } = this.field.state.selection;
    return this.matches.find((match) => match.start === start && match.end === end);
  }

  private get matches(): Span[] {
    return this.isOpen ? matchesOf(this.field.text, this.wanted) : [];
  }

  render(): unknown {
    if (!this.isOpen) return nothing;
    const { matches, current } = this;
    const number = matches.findIndex(({ start }) => start === current?.start) + 1;
    const count =
      matches.length > 0
        ? t(plainEditorText.found, { number, count: matches.length })
        : t(plainEditorText.notFound);
    const seek = (wanted: string): void => {
      this.wanted = wanted;
      this.findFrom(this.field.state.selection.start);
    };
    const next = (): void => this.findFrom(this.field.state.selection.end);
    const replaceOne = (): void => this.replace(this.current ? [this.current] : []);
    return html`<div
      class="find-bar"
      role="search"
      @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && this.close()}
    >
      <div class="row">
        ${box('wanted', t(plainEditorText.find), this.wanted, seek, next)}
        <span class="small muted" role="status">${this.wanted && count}</span>
        ${iconButton(ArrowDown, t(plainEditorText.findNext), next)}
        ${iconButton(X, t(appText.close), () => this.close())}
      </div>
      <div class="row">
        ${box('replacement', t(plainEditorText.replaceWith), this.replacement, (text) => (this.replacement = text), replaceOne)}
        ${iconButton(Replace, t(plainEditorText.replace), replaceOne)}
        ${iconButton(ReplaceAll, t(plainEditorText.replaceAll), () => this.replace(this.matches))}
        ${box(
          'line',
          t(plainEditorText.goToLine),
          '',
          () => undefined,
          (text) => this.goToLine(text),
        )}
      </div>
    </div>`;
  }

  private findFrom(offset: number): void {
    const { matches } = this;
    const match = matches.find(({ start }) => start >= offset) ?? matches[0];
    if (match) this.field.select(match);
    this.host.showSelection();
  }

  private replace(matches: readonly Span[]): void {
    this.field.change({ edits: matches.map((match) => ({ ...match, text: this.replacement })) });
    this.findFrom(this.field.state.selection.end);
  }

  private goToLine(text: string): void {
    if (!/^\s*\d+\s*$/.test(text)) return;
    this.isOpen = false;
    this.host.goTo(Number(text), 1);
  }

  private close(): void {
    this.isOpen = false;
    this.host.focus();
    this.host.showSelection();
  }
}

function box(
  name: string,
  label: string,
  value: string,
  onInput: (text: string) => unknown,
  onEnter: (text: string) => void,
): unknown {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    onEnter(valueOf(event));
  };
  return html`<input
    class="field"
    name=${name}
    aria-label=${label}
    placeholder=${label}
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    .value=${value}
    @input=${(event: Event) => onInput(valueOf(event))}
    @keydown=${onKey}
  />`;
}
