import type { Span } from '../rewriter.ts';
import type { Name } from './ast.ts';
import { Refusal } from './refusal.ts';
import { scan, type Token } from './scanner.ts';

const MOST_DEPTH = 100;
const TAB_WIDTH = 4;
const CLOSING: Partial<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const RESERVED = /^(if|else|for|in|while|return|and|not|self|super|true|false|aucun)$/;
const FOREIGN_SIGNS = new Map(
  Object.entries({
    '&&': 'and',
    '||': 'or',
    '!': 'not',
    '===': '==',
    '!==': '!=',
    '<>': '!=',
    '++': '+= 1',
    '//': '#',
    '←': '=',
    et: 'and',
    ou: 'or',
    alors: ':',
    faire: ':',
    then: ':',
  }),
);

/** Walks through the tokens of a text, and knows about lines, brackets and indentation. */
export class Reader {
  token: Token;
  /** Where the last token that was taken ends. */
  end = 0;
  private readonly brackets: Token[] = [];
  private depth = 0;
  /** The first token of the line that is being read. */
  private first?: Token;
  private indentation?: 'tabs' | 'spaces';

  constructor(readonly source: string) {
    this.token = scan(source, 0);
  }

  /** Whether the token belongs to the line that is being read. Brackets make one line of several. */
  get continues(): boolean {
    const { token } = this;
    return token.kind !== 'end' && (!token.startsLine || token === this.first || this.brackets.length > 0);
  }

  /** The token after this one, if it is on the same line. */
  peek(): Token | undefined {
    const next = scan(this.source, this.token.end);
    return next.startsLine ? undefined : next;
  }

  is(...keys: string[]): boolean {
    return this.continues && keys.includes(this.token.key);
  }

  take(end = this.token.end): Token {
    const { token } = this;
    this.end = end;
    this.token = scan(this.source, end);
    return token;
  }

  skip(...keys: string[]): boolean {
    return this.is(...keys) && Boolean(this.take());
  }

  expect(key: string): void {
    if (!this.skip(key)) throw this.unexpected(key);
  }

  spanFrom({ start }: Span): Span {
    return { start, end: this.end };
  }

  /** After a dot or `METHOD`, even a word of the language is a name. */
  name(mayBeAnyWord = false): Name {
    if (!this.continues || this.token.kind !== 'word') throw new Refusal('missing-name', this.here());
    const { text: name, key, start, end } = this.take();
    if (!mayBeAnyWord && RESERVED.test(key)) throw new Refusal('reserved-word', { start, end }, { name });
    return { kind: 'name', name, start, end };
  }

  /** Reads what stands between the bracket that is the token and its partner. */
  bracketed<T>(read: () => T): T {
    const opening = this.take();
    const closing = CLOSING[opening.key] ?? '';
    this.brackets.push(opening);
    const inside = this.nested(read);
    if (!this.is(closing)) {
      const isNextItem = this.token.kind !== 'sign' && !this.token.startsLine;
      throw this.unexpected(isNextItem ? ',' : closing);
    }
    this.brackets.pop();
    this.take();
    return inside;
  }

  list<T>(read: () => T): T[] {
    const closing = CLOSING[this.token.key] ?? '';
    return this.bracketed(() => {
      const items: T[] = [];
      while (!this.is(closing)) {
        items.push(read());
        if (!this.skip(',')) break;
      }
      return items;
    });
  }

  nested<T>(read: () => T): T {
    const { depth } = this;
    this.deepen();
    const result = read();
    this.depth = depth;
    return result;
  }

  /** Each link of a chain such as `a + b + c` makes the tree deeper, until `nested` returns. */
  deepen(): void {
    this.depth++;
    if (this.depth > MOST_DEPTH) throw new Refusal('nesting', this.here(), { most: MOST_DEPTH });
  }

  /** The column as the eye sees it, from 0. The end of the text is left of everything. */
  columnOf({ kind, start }: Token): number {
    if (kind === 'end') return -1;
    let column = 0;
    for (const sign of this.before(start).replace(/[\p{M}\uFEFF]/gu, ''))
      column += sign === '\t' ? TAB_WIDTH - (column % TAB_WIDTH) : 1;
    return column;
  }

  /** The column of the token that starts the next line. */
  nextColumn(): number {
    const { token } = this;
    if (this.continues) throw this.unexpected();
    const margin = token.kind === 'end' ? '' : this.before(token.start);
    for (const [style, sign] of [
      ['tabs', /\t/],
      ['spaces', /[^\t\uFEFF]/],
    ] as const) {
      if (!sign.test(margin)) continue;
      this.indentation ??= style;
      if (this.indentation !== style)
        throw new Refusal('tabs', { start: token.start - margin.length, end: token.start });
    }
    return this.columnOf(token);
  }

  beginLine(): void {
    if (this.token.startsLine) this.first = this.token;
  }

  /** Whether the next line is indented under the line that is being read. */
  isIndented(): boolean {
    const column = this.nextColumn();
    return this.first !== undefined && column > this.columnOf(this.first);
  }

  /** Reads from the token on, and then each line that starts in the same column. */
  lines(readLine: () => void): void {
    const column = this.token.startsLine ? this.nextColumn() : this.columnOf(this.token);
    let next;
    do {
      this.beginLine();
      this.nested(readLine);
      next = this.nextColumn();
    } while (next === column);
    if (next > column) throw new Refusal('indentation', this.token);
  }

  unexpected(wanted?: string): Refusal {
    const { token } = this;
    const opening = this.brackets.at(-1);
    if (opening && token.startsLine)
      return new Refusal('unclosed-bracket', opening, {
        opening: opening.key,
        closing: CLOSING[opening.key] ?? '',
      });
    if (this.continues) {
      const found = token.text.slice(0, 40);
      const meant = token.key === '=' && wanted === ':' ? '==' : FOREIGN_SIGNS.get(token.key);
      if (meant) return new Refusal('foreign-word', token, { found, meant });
      if (/^["'“”«»„‘’]$/.test(token.key)) return new Refusal('unclosed-text', token);
      if (!wanted) return new Refusal('unexpected', token, { found });
    }
    return wanted
      ? new Refusal('missing-sign', this.here(), { wanted })
      : new Refusal('unfinished', this.here());
  }

  /** The token, or the last character of a line that has ended. */
  private here(): Span {
    return this.continues ? this.token : { start: Math.max(0, this.end - 1), end: this.end };
  }

  private before(offset: number): string {
    return this.source.slice(this.source.lastIndexOf('\n', offset) + 1, offset);
  }
}
