import { phrase } from '../../../platform/i18n/message.ts';
import { fixText } from '../words/fixes.ts';
import { habitText } from '../words/habits.ts';
import { endOfLine, startOfLine, type Span } from '../../assist/span.ts';
import { quote, replace, type Finding } from '../finding.ts';
import type { BrokenProgram } from './broken-program.ts';

const HEADING =
  /(?:#\s*include\s*[<"][\w./+]+[>"]|using\s+namespace\s+\w+\s*;?|(?:import\s+java|package\s)[\w.*]+\s*;|(?:program|uses) +\w[\w, ]*;|std::|import (?:random|math|time)(?=\s*\n)|<\/?(?:script|html|head|body|!doctype)(?: [^<>\n]{0,200})?>)/iy;
const BLOCK =
  /(?:(?:(?:public|static)\s+){0,2}(?:int|void)\s+main\s*\([^()]{0,80}\)|public\s+class\s+\w+|class\s+\w+(?=\s*\{\s*public\s+static))\s*\{/y;

/** With its whole line, when nothing else is on it. */
function withLine(text: string, { start, end }: Span): Span {
  const isAlone = /(^|\n)[ \t]*$/.test(text.slice(Math.max(0, start - 80), start));
  return isAlone && /^[ \t\r]*(\n|$)/.test(text.slice(end, end + 80))
    ? { start: startOfLine(text, start), end: Math.min(text.length, endOfLine(text, end) + 1) }
    : { start, end };
}

/** What C++, Java, Pascal and a web page want round a program. */
export function wrapper(program: BrokenProgram): Finding | undefined {
  const { text, tokens, brackets } = program;
  const parts: Span[] = [];
  let read = 0;
  for (const [index, { start }] of tokens.entries()) {
    if (start < read) continue;
    HEADING.lastIndex = start;
    BLOCK.lastIndex = start;
    const block = BLOCK.exec(text);
    const found = block ?? HEADING.exec(text);
    if (!found) continue;
    read = start + found[0].length;
    parts.push({ start, end: read });
    if (!block) continue;
    let opener = index;
    while ((tokens[opener]?.end ?? read) < read) opener++;
    const closer = brackets.partner.get(opener) ?? -1;
    const [ending, zero, semicolon, brace] = tokens.slice(closer - 3, closer + 1);
    if (ending?.text === 'return' && zero?.text === '0' && semicolon && brace)
      parts.push({ start: ending.start, end: semicolon.end });
    parts.push(...tokens.slice(closer, closer + 1));
  }
  const [at] = parts;
  if (!at) return undefined;
  return {
    kind: 'wrapper',
    at,
    what: phrase(habitText.wrapper, { found: quote(text.slice(at.start, at.end)) }),
    advice: phrase(habitText.wrapperAdvice),
    fix: { title: phrase(fixText.unwrap), edits: parts.map((part) => replace(withLine(text, part), '')) },
  };
}
