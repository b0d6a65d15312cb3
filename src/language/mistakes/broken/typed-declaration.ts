import { phrase } from '../../../platform/i18n/message.ts';
import { fixText } from '../words/fixes.ts';
import { habitText } from '../words/habits.ts';
import { isKeyword } from '../../assist/keywords.ts';
import type { Span } from '../../assist/span.ts';
import { isDot, type Token } from '../../assist/tokens.ts';
import type { TextEdit } from '../../problem.ts';
import { quote, replace, type Finding } from '../finding.ts';
import type { BrokenProgram } from './broken-program.ts';

const TYPE = /^(int|long|short|float|double|char|bool|boolean|byte|[sS]tring|void|auto|unsigned|signed)$/;
const MODIFIER = /^(public|private|static|final)$/;

interface Declaration {
  readonly type: Span;
  readonly name: string;
  readonly role: 'variable' | 'function' | 'untyped';
  readonly edits: TextEdit[];
}

/** The index after the words of a type, such as `unsigned long` or `int[][]`. */
function endOfType(program: BrokenProgram, first: number): number {
  let index = first;
  while (index < first + 3 && MODIFIER.test(program.textAt(index))) index++;
  const firstWord = index;
  while (index < firstWord + 3 && TYPE.test(program.textAt(index))) index++;
  if (index === firstWord) return first;
  while (program.textAt(index) === '[' && program.textAt(index + 1) === ']') index += 2;
  return index;
}

/** Turns `v[3]` into a `Vector`, `m[3][3]` into a `Matrice`, and `= {1, 2}` into a list. */
export function arrayEdits(program: BrokenProgram, name: number, isParameter: boolean): TextEdit[] {
  const { tokens, text, brackets } = program;
  const token = (index: number): Token => tokens[index] as Token;
  const sizes: string[] = [];
  let next = name + 1;
  while (program.textAt(next) === '[') {
    const end = brackets.partner.get(next);
    if (end === undefined) break;
    sizes.push(text.slice(token(next).end, token(end).start));
    next = end + 1;
  }
  const hasValue = program.textAt(next) === '=';
  const makers = ['', ` = Vector(${sizes[0]})`, ` = Matrice(${sizes.join(', ')})`];
  const maker = hasValue || isParameter ? '' : makers[sizes.length];
  const bounds = { start: token(name).end, end: token(next - 1).end };
  const edits = sizes.length > 0 && maker !== undefined ? [replace(bounds, maker)] : [];
  const last = hasValue && program.textAt(next + 1) === '{' ? brackets.partner.get(next + 1) : undefined;
  const braces = tokens.slice(next + 1, (last ?? next) + 1).filter(({ text }) => /^[{}]$/.test(text));
  return [...edits, ...braces.map((brace) => replace(brace, brace.text === '{' ? '[' : ']'))];
}

function declarationsIn(program: BrokenProgram): Declaration[] {
  const { tokens, brackets } = program;
  const found: Declaration[] = [];
  /** The bracket round the list of variables that is being read. */
  let list: number | undefined;
  for (let index = 0; index < tokens.length; index++) {
    const { start, text } = tokens[index] as Token;
    const around = brackets.around[index] ?? -1;
    const after = endOfType(program, index);
    const name = tokens[after];
    const isNamed = name?.type === 'name' && !isKeyword(name.text) && !program.startsLine(after);
    if (after > index && isNamed && !isDot(tokens[index - 1])) {
      const isParameter = program.textAt(around) === '(' && program.textAt(around - 1) !== 'for';
      const isUntyped = isParameter || /^(const|let|var)$/.test(program.textAt(index - 1));
      const declares = program.textAt(after + 1) === '(' ? 'function' : 'variable';
      const role = isUntyped ? 'untyped' : declares;
      const word = { untyped: '', function: 'function ', variable: 'let ' }[role];
      const edits = [replace({ start, end: name.start }, word), ...arrayEdits(program, after, isParameter)];
      found.push({ type: { start, end: (tokens[after - 1] as Token).end }, name: name.text, role, edits });
      list = role === 'variable' ? around : undefined;
      index = after;
    } else if (text === ';') {
      list = undefined;
    } else if (text === ',' && around === list && tokens[index + 1]?.type === 'name') {
      found.at(-1)?.edits.push(...arrayEdits(program, index + 1, false));
    }
  }
  return found;
}

/** `int x = 3` and `void f(int a)`, as in C and Java. */
export function typedDeclaration(program: BrokenProgram): Finding | undefined {
  const declarations = declarationsIn(program);
  const [first] = declarations;
  if (!first) return undefined;
  const { type, name, role } = first;
  const advice = {
    variable: habitText.useLet,
    function: habitText.useFunction,
    untyped: habitText.useNameOnly,
  };
  return {
    kind: 'typed-declaration',
    at: type,
    what: phrase(habitText.typed, { type: quote(program.text.slice(type.start, type.end)), name }),
    advice: phrase(advice[role], { name }),
    fix: { title: phrase(fixText.declarations), edits: declarations.flatMap(({ edits }) => edits) },
  };
}
