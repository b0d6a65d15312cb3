import type { AnyNode, AssignmentExpression } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { adviceToWrite, writing, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { slipText } from '../words/slips.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { typeOf, usesOf } from './types.ts';
import { methodOf, parametersOf } from './values.ts';

/** What `v += x` or `v = v + x` adds. */
function addedBy(program: LegalProgram, node: AnyNode | undefined): AnyNode | undefined {
  if (node?.type !== 'AssignmentExpression') return undefined;
  const { operator, left, right } = node;
  if (operator === '+=') return right;
  const isSum = operator === '=' && right.type === 'BinaryExpression' && right.operator === '+';
  return isSum && program.codeOf(right.left) === program.codeOf(left) ? right.right : undefined;
}

/** Adding makes the variable a text. That is a slip if it is only ever given arrays, and no text is added to it. */
function isMeantAsArray(program: LegalProgram, node: AnyNode): boolean {
  const writes = (usesOf(program, node)?.slice(0, 50) ?? []).filter((use) => use.isWrite());
  const given = writes.filter((use) => {
    const added = addedBy(program, program.parentOf(nodeOf(use)));
    return !added || typeOf(program, added) === 'text';
  });
  return (
    given.length > 0 &&
    given.every((use) => use.isWriteOnly() && !use.partial && use.writeExpr?.type === 'ArrayExpression')
  );
}

/** Whether an assignment stands in a `for` that goes through the array that it assigns. */
function isWalked(program: LegalProgram, at: AssignmentExpression): boolean {
  const name = program.codeOf(at.left);
  return !!program.around(at, (loop) =>
    loop.type === 'ForOfStatement'
      ? program.codeOf(loop.right) === name
      : loop.type === 'ForStatement' && !!loop.test && program.codeOf(loop.test).includes(`${name}.length`),
  );
}

function* addedToArray(program: LegalProgram, at: AssignmentExpression, value: AnyNode): Iterable<Finding> {
  const found = { kind: 'assigned-push', at, what: phrase(effectText.addedToArray) };
  const name = program.codeOf(at.left);
  const push = `${name}.push`;
  const added = typeOf(program, value);
  if (added !== 'number' && added !== 'array') return;
  // `v + [3]` has the rule of Python's lists.
  if (added === 'array' && at.operator === '=') return;
  const [only, another] = value.type === 'ArrayExpression' ? value.elements : [];
  const element = added === 'number' ? value : !another && only;
  // A loop over the array would never end if it grew, and its element is more likely meant.
  if (isWalked(program, at)) yield { ...found, advice: adviceToWrite(`${name}[i] += …`) };
  else if (element) yield { ...found, ...writing(`${push}(${program.codeOf(element)})`, at) };
  // Several values may be meant as one element, as more elements, or as a step for each.
  else yield { ...found, advice: adviceToWrite(`${push}(…)`) };
}

/** `v = v.push(3)`, `v.push = 3`, `v += 3` and `v = v + 3`. */
export function* assignedPush(program: LegalProgram): Iterable<Finding> {
  const hasOwn = program
    .all('Property', 'MethodDefinition')
    .some(({ key }) => program.codeOf(key) === 'push');
  for (const at of hasOwn ? [] : program.all('AssignmentExpression')) {
    const [name, value, method] = [program.codeOf(at.left), program.codeOf(at.right), methodOf(at.right)];
    if (method?.name === 'push' && program.codeOf(method.owner) === name)
      yield { kind: 'assigned-push', at, what: phrase(effectText.pushResult), ...writing(value, at) };
    if (name.endsWith('.push') && parametersOf(program, at.left) && !('params' in at.right))
      yield {
        kind: 'assigned-push',
        at,
        what: phrase(slipText.callBrackets),
        ...writing(`${name}(${value})`, at),
      };
    const added = addedBy(program, at);
    if (added && isMeantAsArray(program, at.left)) yield* addedToArray(program, at, added);
  }
}
