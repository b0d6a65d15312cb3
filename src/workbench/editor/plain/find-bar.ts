import {
  closeSearchPanel,
  findNext,
  findPrevious,
  getSearchQuery,
  openSearchPanel,
  replaceAll,
  replaceNext,
  search,
  setSearchQuery,
} from '@codemirror/search';
import { runScopeHandlers, type EditorView, type Panel } from '@codemirror/view';
import { html, render } from 'lit';
import { ArrowDown, ArrowUp, Replace, ReplaceAll, X } from 'lucide';
import { iconButton, valueOf } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { division } from '../editor-frame.ts';
import { plainEditorText } from '../words/plain-editor.ts';
import { moveCaret } from './edits.ts';
import { matchesOf, MOST_COUNTED, queryFor } from './find-query.ts';

interface Box {
  readonly name: 'wanted' | 'replacement' | 'line';
  readonly label: string;
  readonly value?: string;
  readonly onInput?: (text: string) => void;
  readonly onEnter: (text: string) => void;
}

function box({ name, label, value = '', onInput, onEnter }: Box): unknown {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    onEnter(valueOf(event));
  };
  return html`<input
    data-repeats
    class="field"
    name=${name}
    aria-label=${label}
    placeholder=${label}
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    .value=${value}
    @input=${(event: Event) => onInput?.(valueOf(event))}
    @keydown=${onKey}
  />`;
}

/** The controls of CodeMirror's search. Its own have no count of matches, and are too small for a finger. */
class FindBar implements Panel {
  readonly dom = division('find-bar');
  readonly top = true;

  constructor(private readonly view: EditorView) {
    this.dom.setAttribute('role', 'search');
    this.dom.addEventListener('keydown', (event) => {
      if (runScopeHandlers(view, event, 'search-panel')) event.preventDefault();
    });
    this.update();
  }

  update(): void {
    const { view } = this;
    const { search: wanted, replace: replacement } = getSearchQuery(view.state);
    const wantedBox = box({
      name: 'wanted',
      label: t(plainEditorText.find),
      value: wanted,
      onInput: (text) => this.seek(text, replacement),
      onEnter: () => findNext(view),
    });
    const replacementBox = box({
      name: 'replacement',
      label: t(plainEditorText.replaceWith),
      value: replacement,
      onInput: (text) => view.dispatch({ effects: setSearchQuery.of(queryFor(wanted, text)) }),
      onEnter: () => replaceNext(view),
    });
    render(
      html`<div class="row">
          ${wantedBox}
          <span class="small muted" role="status">${wanted && this.count()}</span>
          ${iconButton(ArrowUp, t(plainEditorText.findPrevious), () => findPrevious(view), { repeats: true })}
          ${iconButton(ArrowDown, t(plainEditorText.findNext), () => findNext(view), { repeats: true })}
          ${iconButton(X, t(appText.close), () => closeSearchPanel(view))}
        </div>
        <div class="row">
          ${replacementBox}
          ${iconButton(Replace, t(plainEditorText.replace), () => replaceNext(view), { repeats: true })}
          ${iconButton(ReplaceAll, t(plainEditorText.replaceAll), () => replaceAll(view))}
          ${box({ name: 'line', label: t(plainEditorText.goToLine), onEnter: (text) => this.goToLine(text) })}
        </div>`,
      this.dom,
    );
  }

  private count(): string {
    const { state } = this.view;
    const matches = matchesOf(state, getSearchQuery(state));
    if (matches.length === 0) return t(plainEditorText.notFound);
    if (matches.length > MOST_COUNTED) return t(plainEditorText.foundMany, { count: MOST_COUNTED });
    const { from, to } = state.selection.main;
    const number = matches.findIndex(({ start, end }) => start === from && end === to) + 1;
    return t(plainEditorText.found, { number, count: matches.length });
  }

  /** Shows the nearest match as the word is typed. */
  private seek(wanted: string, replacement: string): void {
    const { view } = this;
    const query = queryFor(wanted, replacement);
    view.dispatch({
      effects: setSearchQuery.of(query),
      selection: { anchor: view.state.selection.main.from },
    });
    if (query.valid) findNext(view);
  }

  private goToLine(text: string): void {
    if (!/^\s*\d+\s*$/.test(text)) return;
    const { view } = this;
    const { doc } = view.state;
    closeSearchPanel(view);
    moveCaret(view, doc.line(Math.min(Math.max(1, Number(text)), doc.lines)).from);
  }
}

export const findBar = search({ literal: true, createPanel: (view) => new FindBar(view) });

export function openFindBar(view: EditorView, name: Box['name']): true {
  openSearchPanel(view);
  const field = view.dom.querySelector<HTMLInputElement>(`.find-bar [name=${name}]`);
  field?.focus();
  field?.select();
  return true;
}
