import { touches, type Span } from './span.ts';

export interface Token extends Span {
  readonly type: 'comment' | 'string' | 'pattern' | 'name' | 'number' | 'sign';
  readonly text: string;
  /** A comment or string that has no closing sign, so that a caret at its end is still inside. */
  readonly open: boolean;
}

type Rule = readonly [type: Token['type'], pattern: RegExp];

const TEMPLATE_TEXT = /(?:[^`\\$]|\\[^]|\$(?!\{))*(?<closer>`|\$\{)?/.source;
const REST_OF_TEMPLATE: Rule = ['string', new RegExp(`\\}${TEMPLATE_TEXT}`, 'y')];
const PATTERN: Rule = ['pattern', /\/(?![*/])(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.)*\])+\/[a-z]*/y];
const RULES: readonly Rule[] = [
  ['name', /[\p{ID_Start}_$][\p{ID_Continue}$]*/uy],
  ['number', /\d[\w]*(?:\.\w*)?/y],
  ['comment', /\/\/.*|\/\*[^]*?(?:(?<closer>\*\/)|$)/y],
  ['string', /'(?:[^'\\\n]|\\[^])*(?<closer>')?/y],
  ['string', /"(?:[^"\\\n]|\\[^])*(?<closer>")?/y],
  ['string', new RegExp(`\`${TEMPLATE_TEXT}`, 'y')],
  ['sign', /[=!]==?|=>|\.\.\.|\?\.(?!\d)|[^]/uy],
];

/** Splits any text into tokens. Unlike a parser it never gives up, and unfinished code is its usual input. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const braces: ('block' | 'template')[] = [];
  const visible = /\S/g;
  while (visible.test(source)) {
    const start = visible.lastIndex - 1;
    const closed = source[start] === '}' ? braces.pop() : undefined;
    const mayBePattern = source[start] === '/' && /^(?:[(,=:[!&|?]|return)$/.test(tokens.at(-1)?.text ?? '');
    let rules = RULES;
    if (closed === 'template') rules = [REST_OF_TEMPLATE];
    else if (mayBePattern) rules = [PATTERN, ...RULES];
    const token = readToken(source, start, rules);
    if (!token) break;
    if (token.text === '{') braces.push('block');
    if (token.type === 'string' && token.text.endsWith('${') && !token.open) braces.push('template');
    tokens.push(token);
    visible.lastIndex = token.end;
  }
  return tokens;
}

function readToken(source: string, start: number, rules: readonly Rule[]): Token | undefined {
  for (const [type, rule] of rules) {
    rule.lastIndex = start;
    const match = rule.exec(source);
    if (!match) continue;
    const open = match.groups !== undefined && match.groups.closer === undefined;
    return { type, text: match[0], start, end: rule.lastIndex, open };
  }
  return undefined;
}

export function withoutComments(tokens: readonly Token[]): Token[] {
  return tokens.filter((token) => token.type !== 'comment');
}

export function isDot(token: Token | undefined): boolean {
  return token?.text === '.' || token?.text === '?.';
}

/** The comment, string or pattern that the caret is in. */
export function literalAround(tokens: readonly Token[], caret: number): Token | undefined {
  const token = tokens.findLast(({ start }) => start < caret);
  if (!token || !['comment', 'string', 'pattern'].includes(token.type)) return undefined;
  return caret < token.end || (caret === token.end && token.open) ? token : undefined;
}

/** The index of the name that the caret touches, or -1. */
export function indexOfName(tokens: readonly Token[], caret: number): number {
  return tokens.findIndex((token) => token.type === 'name' && touches(token, caret));
}
