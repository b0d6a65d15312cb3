import type { AnyNode } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { writing, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { typeOf, usesOf } from './types.ts';
import { isComparison, methodOf, numberOf } from './values.ts';

/** So many uses and elements of an array are looked at. */
const MOST = 200;

/** Some of the values that are put into an array, or into the one that it copies. */
function elementsOf(program: LegalProgram, node: AnyNode, depth = 0): AnyNode[] {
  if (depth > 3) return [];
  const from = (other: AnyNode): AnyNode[] => elementsOf(program, other, depth + 1);
  const method = methodOf(node);
  if (method) return method.name === 'slice' ? from(method.owner) : [];
  if (node.type === 'ArrayExpression')
    return node.elements
      .slice(0, MOST)
      .flatMap((each) => (each?.type === 'SpreadElement' ? from(each.argument) : (each ?? [])));
  const uses = usesOf(program, node)?.slice(0, MOST) ?? [];
  const [write, another] = uses.filter((use) => use.isWrite());
  const added = uses.flatMap((use) => {
    const member = program.parentOf(nodeOf(use));
    const change =
      member?.type === 'MemberExpression' && member.object === nodeOf(use) && program.parentOf(member);
    if (!change) return [];
    if (change.type === 'AssignmentExpression')
      return change.left === member && member.computed ? change.right : [];
    return change.type === 'CallExpression' && methodOf(change)?.name === 'push' ? change.arguments : [];
  });
  return write && !another ? [...from(write.writeExpr as AnyNode), ...added].slice(0, MOST) : [];
}

/** Numbers that a value can surely be. */
function samplesOf(program: LegalProgram, given: AnyNode): number[] {
  const node = program.valueIn(given);
  if (/^(Number|parse\w+)\((prompt|Citeste)\(/.test(program.quote(node))) return [9, 10];
  if (node.type !== 'CallExpression' || program.givenName(node.callee) !== 'Aleator')
    return [numberOf(node) ?? []].flat();
  const [min = 0, max = 0] = node.arguments.map((bound) => numberOf(program.valueIn(bound)));
  return min < max ? [min, min + 1, max - 1, max] : [];
}

/** `sort()` with no comparer, on numbers that it can put in the wrong order. `[3, 1, 2]` comes out right. */
export function* numbersSortedAsTexts(program: LegalProgram): Iterable<Finding> {
  for (const call of program.all('CallExpression')) {
    const { owner, name = '' } = methodOf(call) ?? {};
    if (!owner || !/^(sort|toSorted)$/.test(name) || call.arguments.length > 0) continue;
    // To compare the contents of two arrays, any order will do.
    if (typeOf(program, owner) !== 'array' || program.around(call, isComparison)) continue;
    const elements = elementsOf(program, owner);
    if (elements.some((each) => (typeOf(program, each) ?? 'number') !== 'number')) continue;
    const numbers = elements.flatMap((each) => samplesOf(program, each)).sort();
    const index = numbers.findIndex((each, place) => each > (numbers[place + 1] ?? each));
    if (index < 0) continue;
    const at = { start: call.callee.end - name.length, end: call.end };
    const what = phrase(effectText.textOrder, {
      name,
      big: String(numbers[index]),
      small: String(numbers[index + 1]),
    });
    yield { kind: 'text-order', at, what, ...writing(`${name}((a, b) => a - b)`, at) };
  }
}
