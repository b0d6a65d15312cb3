import { phrase } from '../../../platform/i18n/message.ts';
import { habitText } from '../words/habits.ts';
import type { AnyNode, Identifier } from 'acorn';
import { fixByWriting, type Finding } from '../finding.ts';
import type { LegalProgram } from './legal-program.ts';

type Help = Pick<Finding, 'what' | 'advice' | 'fix'>;

function coutAsCall(program: LegalProgram, cout: AnyNode): Help['fix'] {
  const values: string[] = [];
  let whole = cout;
  for (let next = program.parentOf(cout); next?.type === 'BinaryExpression'; next = program.parentOf(next)) {
    if (next.operator !== '<<' || next.left !== whole) return undefined;
    values.push(program.codeOf(next.right));
    whole = next;
  }
  const call = `Scrie(${values.filter((value) => value !== 'endl').join(', ')})`;
  return whole === cout ? undefined : fixByWriting(call, [whole]);
}

/** `cout << x`, `cin >> x` and `System.out.println(x)` are legal JavaScript, with a name that does not exist. */
export function foreignConsole(program: LegalProgram, node: Identifier): Help | undefined {
  const what = phrase(habitText.foreignWord, { found: node.name });
  const advice = phrase(habitText.useScrie);
  if (node.name === 'cout') return { what, advice, fix: coutAsCall(program, node) };
  if (/^(cin|scanf|readln|Scanner)$/.test(node.name)) return { what, advice: phrase(habitText.useInput) };
  const call = /^System\.out\.print(ln)?\b/.exec(program.text.slice(node.start, node.start + 20))?.[0];
  if (!call) return undefined;
  return {
    what: phrase(habitText.foreignWord, { found: call }),
    advice,
    fix: fixByWriting('Scrie', [{ start: node.start, end: node.start + call.length }]),
  };
}
