import { html, render } from 'lit';
import type { Span } from '../../../language/assist/span.ts';
import { Lines } from '../../../language/lines.ts';
import { highlight } from '../../../platform/ui/highlight.ts';
import { division } from '../editor-frame.ts';

/** Classes for a stretch of the text, and for the whole line on which it starts. */
export interface Decoration extends Span {
  readonly look?: string;
  readonly lineLook?: string;
}

interface Row {
  readonly text: string;
  looks: string;
  readonly stretches: (Span & { readonly look: string })[];
}

const LONGEST_COLOURED_LINE = 2000;

/** The numbered, coloured and marked lines that show through the textarea, and wrap exactly as it does. */
export class LineView {
  readonly element = division('plain-lines');
  private lines = new Lines('');
  private shown: string[] = [];

  constructor() {
    this.element.setAttribute('aria-hidden', 'true');
  }

  /** Draws only the lines between the first and the last that differ. */
  show(text: string, decorations: readonly Decoration[]): void {
    if (text !== this.lines.text) this.lines = new Lines(text);
    const rows = this.rowsWith(decorations);
    const keys = rows.map(({ text, looks, stretches }) =>
      looks || stretches.length > 0 ? `${text}\n${looks}${JSON.stringify(stretches)}` : text,
    );
    const { shown, element } = this;
    const shorter = Math.min(keys.length, shown.length);
    let head = 0;
    while (head < shorter && keys[head] === shown[head]) head++;
    let tail = 0;
    while (tail < shorter - head && keys.at(-1 - tail) === shown.at(-1 - tail)) tail++;
    const old = [...element.children];
    const replaced = old.slice(head, shown.length - tail);
    const spare = new Map(replaced.map((row, index) => [shown[head + index], row]));
    for (const row of replaced) row.remove();
    const fresh = document.createDocumentFragment();
    for (const [index, row] of rows.slice(head, rows.length - tail).entries()) {
      fresh.append(spare.get(keys[head + index]) ?? drawRow(row));
      spare.delete(keys[head + index]);
    }
    element.insertBefore(fresh, old[shown.length - tail] ?? null);
    this.numberLines(head, keys.length === shown.length ? keys.length - tail : keys.length);
    element.parentElement?.style.setProperty('--digits', String(Math.max(2, String(rows.length).length)));
    this.shown = keys;
  }

  lineOf(offset: number): number {
    return this.lines.positionOf(offset).line;
  }

  /** The start of the line that is drawn at a height of the window. */
  offsetAtHeight(y: number): number | undefined {
    const index = [...this.element.children].findIndex((row) => row.getBoundingClientRect().bottom > y);
    return index < 0 ? undefined : this.lines.offsetOf({ line: index + 1, column: 1 });
  }

  /** Where in the window the letter at an offset is drawn. */
  boxOf(offset: number): DOMRect | undefined {
    const { line, column } = this.lines.positionOf(offset);
    const row = this.element.children[line - 1];
    if (!row) return undefined;
    const texts = document.createTreeWalker(row.lastElementChild ?? row, NodeFilter.SHOW_TEXT);
    let left = column - 1;
    for (let node = texts.nextNode(); node instanceof Text; node = texts.nextNode()) {
      if (node.length > 0 && left <= node.length) {
        const range = new Range();
        range.setStart(node, left);
        return range.getClientRects()[0] ?? row.getBoundingClientRect();
      }
      left -= node.length;
    }
    return row.getBoundingClientRect();
  }

  /** A CSS counter would be counted again from the top at every key. */
  private numberLines(from: number, upTo: number): void {
    const rows = [...this.element.children];
    for (let index = from; index < upTo; index++) rows[index]?.setAttribute('data-number', String(index + 1));
  }

  private rowsWith(decorations: readonly Decoration[]): Row[] {
    const rows = this.lines.text.split('\n').map((text): Row => ({ text, looks: '', stretches: [] }));
    for (const { start, end, look, lineLook } of decorations) {
      const [from, to] = [this.lines.positionOf(start), this.lines.positionOf(end)];
      rows.slice(from.line - 1, to.line).forEach((row, index, { length }) => {
        const isFirst = index === 0;
        if (isFirst && lineLook) row.looks += ` ${lineLook}`;
        const stretchEnd = index === length - 1 ? to.column - 1 : row.text.length;
        if (look) row.stretches.push({ start: isFirst ? from.column - 1 : 0, end: stretchEnd, look });
      });
    }
    return rows;
  }
}

/** Each stretch is drawn on an unseen copy of the line, so that it may begin or end inside a coloured word. */
function drawRow({ text, looks, stretches }: Row): HTMLElement {
  const layers = stretches.map(({ start, end, look }) => {
    const marked = Object.assign(document.createElement('span'), { className: look });
    marked.append(text.slice(start, end));
    return division('plain-layer', text.slice(0, start), marked, text.slice(end));
  });
  const code = division('plain-code');
  render(html`${text.length > LONGEST_COLOURED_LINE ? text : highlight(text)}`, code);
  return division(`plain-line${looks}`, ...layers, code);
}
