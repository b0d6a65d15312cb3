import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import { fixText } from './words/fixes.ts';
import { habitText } from './words/habits.ts';
import { isDot, type Token } from '../assist/tokens.ts';
import type { TextEdit } from '../problem.ts';
import { quote, replace, type Finding } from './finding.ts';

const SIGNS = /:=|<>|:\s*(?:integer|longint|real|boolean|char|string|byte)(?=\s*[;)=])/iy;
const OUR_SIGNS = new Map([
  [':=', '='],
  ['<>', '!='],
]);

/** `begin` and `end` are good names too, so they count only where a statement starts or ends with them. */
function blockEdit(text: string, token: Token): TextEdit | undefined {
  const after = text.slice(token.end, token.end + 80);
  if (/^begin$/i.test(token.text) && /^[ \t\r]*(\n|\w|$)/.test(after)) return replace(token, '{');
  const ending = /^end$/i.test(token.text) && /^(?:[.;]?(?=[ \t\r]*(?:\n|$))|(?= +else))/.exec(after);
  return ending ? replace({ start: token.start, end: token.end + ending[0].length }, '}') : undefined;
}

/** Pascal's `:=`, `<>`, types after a colon, and `begin … end`. One fix mends them all. */
export function pascal(text: string, tokens: readonly Token[]): Finding | undefined {
  const signs: TextEdit[] = [];
  const blocks: TextEdit[] = [];
  for (const [index, token] of tokens.entries()) {
    SIGNS.lastIndex = token.start;
    const sign = SIGNS.exec(text)?.[0];
    if (sign)
      signs.push({ start: token.start, end: token.start + sign.length, text: OUR_SIGNS.get(sign) ?? '' });
    const before = tokens[index - 1];
    const isValue = isDot(before) || /^(let|var|const|return|[-+*/=<>,(])$/.test(before?.text ?? '');
    const block = token.type === 'name' && !isValue && blockEdit(text, token);
    if (block) blocks.push(block);
  }
  const edits = [...signs, ...(blocks[0]?.text === '{' ? blocks : [])].sort((a, b) => a.start - b.start);
  const [first] = edits;
  if (!first) return undefined;
  const found = quote(text.slice(first.start, first.end));
  return {
    kind: 'pascal',
    at: { start: first.start, end: first.end },
    what: phrase(habitText.pascal, { found }),
    advice: adviceFor(first.text),
    fix: { title: phrase(fixText.translate), edits },
  };
}

function adviceFor(code: string): Phrase {
  if (code === '{') return phrase(habitText.useBraces, { opener: '{', closer: '}' });
  return code ? phrase(habitText.writeInstead, { code }) : phrase(habitText.dropType);
}
