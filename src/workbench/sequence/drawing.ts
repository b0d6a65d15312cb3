import { cut } from '../../../sandbox/guest/show.ts';
import { escaped, rounded, tag, type Attributes } from '../../platform/files/svg.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { endsOf, headLines, messageLabel, objectLabel } from './labels.ts';
import type { Message } from './outline.ts';
import type { Activation, Page } from './page.ts';

export const ROW_HEIGHT = 30;
export const HEAD_HEIGHT = 46;
/** A letter is 7.8 pixels wide, which some systems round up. */
const FONT = { size: 13, width: 8, family: "'JetBrains Mono Variable', Menlo, Consolas, monospace" };
/** From the top of a row. */
const ARROW_Y = 22;
const BAR = { width: 8, shift: 4, mostLevels: 5 };
const MOST = { head: 22, label: 110 };
const GAP = 8;
const LONG_ARROW = 240;

/** The colours of a file that stands alone. In the page, the theme overrides them by class. */
const PAINT = {
  paper: { fill: '#ffffff' },
  box: { fill: '#eceafd', stroke: '#5b4bdb' },
  ink: { fill: '#1e2033' },
  quiet: { fill: '#585c76' },
  wrong: { fill: '#bd1d2c' },
  lifeline: { stroke: '#c3c5d8' },
  line: { fill: 'none', stroke: '#585c76' },
  'wrong-line': { fill: 'none', stroke: '#bd1d2c' },
};

function paint(kind: keyof typeof PAINT): Attributes {
  return { class: `sequence-${kind}`, ...PAINT[kind] };
}

function widthOf(text: string): number {
  return [...text].length * FONT.width;
}

/** A page as SVG. Each message has a row to itself, so a label may be longer than its arrow and columns stay narrow. */
export class Drawing {
  readonly width: number;
  readonly height: number;
  private readonly columns = new Map<number, { x: number; width: number; lines: string[] }>();
  private readonly labels: string[];

  constructor(
    private readonly page: Page,
    locale: Locale,
  ) {
    let right = GAP / 2;
    for (const [index, object] of page.objects) {
      const lines = headLines(object, locale).map((line) => cut(line, MOST.head));
      const width = Math.max(56, ...lines.map(widthOf)) + 1.5 * GAP;
      this.columns.set(index, { x: Math.round(right + width / 2), width, lines });
      right += width + GAP;
    }
    this.labels = page.messages.map((message) => cut(this.labelOf(message, locale), MOST.label));
    const ends = this.labels.map((label, row) => this.labelStart(row) + widthOf(label) + GAP);
    this.width = Math.ceil(Math.max(right, ...ends));
    this.height = page.messages.length * ROW_HEIGHT + GAP;
  }

  labelStart(row: number): number {
    const message = this.page.messages[row] as Message;
    const [from, to] = endsOf(message).map((object) => this.edgesAt(object, row).right) as [number, number];
    if (message.kind === 'reply' && !message.call.end) return from + GAP;
    return from === to ? from + 3 * GAP : Math.min(from, to) + 1.5 * GAP;
  }

  head(): string {
    return this.svg(HEAD_HEIGHT, this.heads());
  }

  body(): string {
    return this.svg(this.height, this.rows());
  }

  /** A whole SVG document. */
  file(): string {
    const height = HEAD_HEIGHT + this.height;
    const paper = tag('rect', { ...paint('paper'), width: this.width, height });
    const rows = tag('g', { transform: `translate(0 ${HEAD_HEIGHT})` }, this.rows());
    return this.svg(height, [paper, rows, this.heads()].join('\n'));
  }

  /** The tip of a long arrow may be out of view, so its label says who is asked. */
  private labelOf(message: Message, locale: Locale): string {
    const { from, to, isCreation } = message.call;
    const label = messageLabel(message, locale);
    const length = Math.abs((this.columns.get(to)?.x ?? 0) - (this.columns.get(from)?.x ?? 0));
    const receiver = message.kind === 'call' && !isCreation && to > 0 && this.page.objects.get(to);
    return receiver && length > LONG_ARROW ? `${objectLabel(receiver, locale)}.${label}` : label;
  }

  private svg(height: number, inner: string): string {
    const { width } = this;
    const size = { width, height, viewBox: `0 0 ${width} ${height}` };
    const font = { 'font-family': FONT.family, 'font-size': FONT.size };
    return tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size, ...font }, inner);
  }

  private heads(): string {
    const heads = [...this.columns.values()].map(({ x, width, lines }) => {
      const box = { x: x - width / 2, y: 4, width, height: HEAD_HEIGHT - 5, rx: 6 };
      const texts = lines.map((line, index) => {
        const look = index === 0 ? { ...paint('ink'), 'font-weight': 700 } : paint('quiet');
        const y = 29 + 16 * index - 8 * (lines.length - 1);
        return tag('text', { ...look, x, y, 'text-anchor': 'middle' }, escaped(line));
      });
      return tag('rect', { ...paint('box'), ...box }) + texts.join('');
    });
    return heads.join('\n');
  }

  private rows(): string {
    const { messages, activations } = this.page;
    const lifelines = [...this.columns].map(([object, { x }]) => {
      const made = messages.findIndex(
        ({ kind, call }) => kind === 'call' && call.isCreation && call.to === object,
      );
      const top = made < 0 ? 0 : made * ROW_HEIGHT + ARROW_Y;
      return tag('path', {
        ...paint('lifeline'),
        'stroke-dasharray': '4 4',
        d: `M${x} ${top}V${this.height}`,
      });
    });
    const bars = [...activations.values()].map((activation) => this.bar(activation));
    return [...lifelines, ...bars, ...messages.map((message, row) => this.message(message, row))].join('\n');
  }

  private barLeft({ object, level }: Pick<Activation, 'object' | 'level'>): number {
    return (this.columns.get(object)?.x ?? 0) - BAR.width / 2 + Math.min(level, BAR.mostLevels) * BAR.shift;
  }

  private bar(activation: Activation): string {
    const { first, last } = activation;
    const endsInReply = this.page.messages[last]?.kind === 'reply';
    const y = first * ROW_HEIGHT + ARROW_Y - 3;
    const height = last * ROW_HEIGHT + ARROW_Y + (endsInReply ? 3 : 7) - y;
    return tag('rect', { ...paint('box'), x: this.barLeft(activation), y, width: BAR.width, height });
  }

  /** The sides of an object's innermost bar in that row. Without one, both are its lifeline. */
  private edgesAt(object: number, row: number): { left: number; right: number } {
    const bar = [...this.page.activations.values()].findLast(
      (one) => one.object === object && one.first <= row && row <= one.last,
    );
    const x = this.columns.get(object)?.x ?? 0;
    return bar ? { left: this.barLeft(bar), right: this.barLeft(bar) + BAR.width } : { left: x, right: x };
  }

  private message(message: Message, row: number): string {
    const isReply = message.kind === 'reply';
    const isOpen = isReply && !message.call.end;
    const isSelf = message.call.from === message.call.to;
    const label = this.labels[row] ?? '';
    const [x, y] = [this.labelStart(row), row * ROW_HEIGHT + (isOpen || isSelf ? ARROW_Y - 1 : ARROW_Y - 6)];
    const replyInk = message.call.hasFailed ? 'wrong' : 'quiet';
    const look = { ...paint(isReply ? replyInk : 'ink'), ...(isOpen && { 'font-style': 'italic' }) };
    // The paper keeps the lifelines from running through the label.
    const paper = { ...paint('paper'), x: x - 2, y: y - 12, width: widthOf(label) + 4, height: 14, rx: 3 };
    return (
      tag('rect', paper) +
      tag('text', { ...look, x, y }, escaped(label)) +
      (isOpen ? '' : this.arrow(message, row))
    );
  }

  private arrow(message: Message, row: number): string {
    const [sender, receiver] = endsOf(message);
    const [from, to] = [this.edgesAt(sender, row), this.edgesAt(receiver, row)];
    const y = row * ROW_HEIGHT + ARROW_Y + 0.5;
    const goesRight = to.left > from.left;
    const tip = rounded(goesRight ? to.left : to.right);
    const shaft =
      sender === receiver
        ? `M${tip - BAR.shift} ${y - 11}H${tip + 18}V${y}H${tip}`
        : `M${rounded(goesRight ? from.right : from.left)} ${y}H${tip}`;
    const back = goesRight ? -8 : 8;
    const point = `M${tip + back} ${y - 4}L${tip} ${y}L${tip + back} ${y + 4}`;
    const isReply = message.kind === 'reply';
    const line = paint(isReply && message.call.hasFailed ? 'wrong-line' : 'line');
    if (!isReply && !message.call.isCreation)
      return tag('path', { ...line, d: shaft }) + tag('path', { ...paint('quiet'), d: `${point}Z` });
    return tag('path', { ...line, 'stroke-dasharray': '5 3', d: shaft }) + tag('path', { ...line, d: point });
  }
}
