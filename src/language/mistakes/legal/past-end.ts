import type { AnyNode, ForStatement } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { writing, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { ownMembers } from './misspelt-member.ts';
import { typeOf } from './types.ts';
import { isComparison, numberOf } from './values.ts';

const STOPS_ABOVE_ZERO = /(> ?0|>= ?1)$/;

/** Whether this node only asks if the element in it is there. */
function isAsking(program: LegalProgram, node: AnyNode): boolean {
  return /^(Logical|Unary|If|Conditional)/.test(node.type) || program.codeOf(node).includes('undefined');
}

/** In a loop that stops above 0, anything but a plain read of `v[i]` may show that it means to count from 1. */
function onlyReads(program: LegalProgram, { body, update }: ForStatement, index: AnyNode): boolean {
  const element = program.codeOf(program.parentOf(index) ?? index);
  const parents = (program.variableOf(index)?.references.slice(0, 50) ?? [])
    .map(nodeOf)
    .filter(({ start }) => start >= body.start)
    .map((use) => program.parentOf(use) ?? use);
  const isRead = (each: AnyNode): boolean => {
    const outer = program.parentOf(each);
    const isWritten = outer?.type === 'AssignmentExpression' && outer.left === each;
    return program.codeOf(each) === element && !isWritten && !(outer && isAsking(program, outer));
  };
  return !!update && parents.every((each) => each.end <= body.end && isRead(each));
}

/** The greatest value of an index: itself, the top of its `Aleator`, or the start of a loop that counts it down to 0. */
function greatestOf(program: LegalProgram, index: AnyNode): AnyNode | undefined {
  const variable = program.variableOf(index);
  const tests = variable?.references.slice(0, 50).flatMap((use) => {
    const parent = program.parentOf(nodeOf(use));
    return parent && isComparison(parent) ? parent : [];
  });
  // Any other test of the index may be what keeps it inside.
  const [test, another] = tests ?? [];
  if (test) {
    const [loop, first] = [program.parentOf(test), variable?.references[0]?.writeExpr as AnyNode | undefined];
    const countsDown =
      loop?.type === 'ForStatement' &&
      loop.init?.end === first?.end &&
      (/>= ?0$/.test(program.codeOf(test)) ||
        (STOPS_ABOVE_ZERO.test(program.codeOf(test)) && onlyReads(program, loop, index)));
    return countsDown && !another ? first : undefined;
  }
  const value = program.valueIn(index);
  return value.type === 'CallExpression' && program.givenName(value.callee) === 'Aleator'
    ? value.arguments[1]
    : index;
}

/** `Aleator(1, v.length)` and `i = v.length; i > 0` count from 1 at both ends. With only the top mended, they would miss the first. */
function oneLower(program: LegalProgram, top: AnyNode): Pick<Finding, 'advice' | 'fix'> {
  const [last, parent] = [`${program.codeOf(top)} - 1`, program.parentOf(top)];
  const bottom = parent?.type === 'CallExpression' ? parent.arguments[0] : undefined;
  if (parent && bottom && numberOf(bottom) === 1) return writing(`Aleator(0, ${last})`, parent);
  const loop = program.around(top, ({ type }) => type === 'ForStatement');
  const test = loop?.type === 'ForStatement' && loop.init?.end === top.end ? loop.test : undefined;
  return test && isComparison(test) && STOPS_ABOVE_ZERO.test(program.codeOf(test))
    ? writing(`${last}; ${program.codeOf(test.left)} >= 0`, { start: top.start, end: test.end })
    : writing(last, top);
}

/** `v[v.length]` for the last element. To write there adds an element, and to ask what is there may be meant. */
export function* indexPastEnd(program: LegalProgram): Iterable<Finding> {
  const hasOwn = ownMembers(program).has('length');
  const told = new Set<AnyNode>();
  for (const node of program.all('MemberExpression')) {
    const at = node.computed && greatestOf(program, node.property);
    if (!at || at.type !== 'MemberExpression' || told.has(at)) continue;
    const [code, parent] = [program.codeOf(at), program.parentOf(node)];
    if (!parent || code !== `${program.codeOf(node.object)}.length`) continue;
    if (hasOwn && typeOf(program, node.object) !== 'array') continue;
    const isWritten =
      parent.type === 'AssignmentExpression' ? parent.left === node : parent.type.endsWith('Pattern');
    if (isWritten || isAsking(program, parent)) continue;
    told.add(at);
    yield { kind: 'past-end', at, what: phrase(effectText.afterLast, { code }), ...oneLower(program, at) };
  }
}
