import type { AnyNode, AssignmentExpression, ForStatement } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { adviceToWrite, writing, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { slipText } from '../words/slips.ts';
import { conditionText } from '../words/conditions.ts';
import { conditions } from './conditions.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { ownMembers } from './misspelt-member.ts';
import { typeOf, usesOf } from './types.ts';
import { isComparison, methodOf, numberOf, parametersOf } from './values.ts';

const STOPS_ABOVE_ZERO = /(> ?0|>= ?1)$/;

/** `i < v` in a `for`, `Math.max(v)`, and `while (v)` for an array that is not empty. */
export function* arrayAsNumber(program: LegalProgram): Iterable<Finding> {
  function* check(at: AnyNode, before: string, after: string): Iterable<Finding> {
    if (program.valueIn(at).type !== 'ArrayExpression') return;
    const what = phrase(effectText.wholeArray, { name: program.quote(at) });
    yield { kind: 'array-as-number', at, what, ...writing(before + program.codeOf(at) + after, at) };
  }
  for (const { test } of program.all('ForStatement'))
    if (test?.type === 'BinaryExpression' && test.operator === '<') yield* check(test.right, '', '.length');
  for (const {
    callee,
    arguments: [first],
  } of program.all('CallExpression'))
    if (first && /^Math\.m(in|ax)$/.test(program.codeOf(callee))) yield* check(first, '...', '');
  for (const { part: at } of conditions(program)) {
    const declared = program.variableOf(at)?.defs[0]?.node as AnyNode | undefined;
    // `if (v)` and `v && v.length > 0` are only careful.
    const isAlone =
      /^(While|Unary)/.test(program.parentOf(at)?.type ?? '') &&
      !program.around(at, ({ type }) => type === 'LogicalExpression');
    if (
      !isAlone ||
      declared?.type !== 'VariableDeclarator' ||
      !declared.init ||
      typeOf(program, at) !== 'array'
    )
      continue;
    const code = program.codeOf(at);
    yield {
      kind: 'constant-condition',
      at,
      what: phrase(conditionText.always, { code }),
      ...writing(`${code}.length`, at),
    };
  }
}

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
