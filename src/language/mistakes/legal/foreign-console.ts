import { phrase } from '../../../platform/i18n/message.ts';
import { habitText } from '../words/habits.ts';
import type { AnyNode, Identifier } from 'acorn';
import { fixByWriting, type Finding } from '../finding.ts';
import type { LegalProgram } from './legal-program.ts';

type Help = Pick<Finding, 'what' | 'advice' | 'fix'>;

/** Rewrites a whole chain of `<<` or `>>`, given its values. */
function streamFix(
  program: LegalProgram,
  stream: AnyNode,
  sign: string,
  write: (values: string[]) => string,
): Help['fix'] {
  const values: string[] = [];
  let whole = stream;
  for (
    let next = program.parentOf(stream);
    next?.type === 'BinaryExpression';
    next = program.parentOf(next)
  ) {
    if (next.operator !== sign || next.left !== whole) return undefined;
    values.push(program.codeOf(next.right));
    whole = next;
  }
  return whole === stream ? undefined : fixByWriting(write(values), [whole]);
}

const asOutput = (values: string[]): string =>
  `Scrie(${values.filter((value) => value !== 'endl').join(', ')})`;
const asInput = (names: string[]): string => names.map((name) => `${name} = Citeste('${name}?')`).join(', ');

/** `cout << x`, `cin >> x` and `System.out.println(x)` are legal JavaScript, with a name that does not exist. */
export function foreignConsole(program: LegalProgram, node: Identifier): Help | undefined {
  const what = phrase(habitText.foreignWord, { found: node.name });
  const advice = phrase(habitText.useScrie);
  if (node.name === 'cout') return { what, advice, fix: streamFix(program, node, '<<', asOutput) };
  if (/^(cin|scanf|readln|Scanner)$/.test(node.name))
    return { what, advice: phrase(habitText.useInput), fix: streamFix(program, node, '>>', asInput) };
  const call = /^(System\.out\.print(ln)?|Console\.Write(Line)?)\b/.exec(
    program.text.slice(node.start, node.start + 20),
  )?.[0];
  if (!call) return undefined;
  return {
    what: phrase(habitText.foreignWord, { found: call }),
    advice,
    fix: fixByWriting('Scrie', [{ start: node.start, end: node.start + call.length }]),
  };
}
