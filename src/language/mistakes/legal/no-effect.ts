import type { AnyNode } from 'acorn';
import { COLOURS } from '../../../../sandbox/colours.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { isFunction } from '../../tree.ts';
import { adviceToWrite, fixByWriting, quote, writing, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { habitText } from '../words/habits.ts';
import { punctuationText } from '../words/punctuation.ts';
import type { LegalProgram } from './legal-program.ts';
import { ownMembers } from './misspelt-member.ts';
import { isConstant } from './undeclared.ts';
import { isComparison, methodOf, numberOf, operandCode } from './values.ts';

import { isConditionOfElse } from './misleading-layout.ts';

const kind = 'no-effect';
const PURE_METHODS =
  /^(to(Upper|Lower)Case|trim|replace(All)?|slice|substring|concat|toFixed|toSorted|toReversed)$/;

function isVariable({ type }: AnyNode): boolean {
  return type === 'Identifier' || type === 'MemberExpression';
}

/** What a calculation was surely meant to change, or `false` for one that names nothing. */
function subjectOf(
  program: LegalProgram,
  node: AnyNode,
  own: ReadonlySet<string>,
): AnyNode | false | undefined {
  if (node.type === 'BinaryExpression' && /^[-+*/%<>=!]=*$/.test(node.operator))
    return !isComparison(node) && isVariable(node.left) && node.left;
  if (node.type === 'UnaryExpression' && /^[-+!]$/.test(node.operator))
    return isVariable(node.argument) ? node.argument : undefined;
  const method = methodOf(node);
  if (!method || node.type !== 'CallExpression' || node.arguments.some(isFunction)) return undefined;
  const [first] = node.arguments;
  if (program.givenName(method.owner) === 'Math') return first && isVariable(first) ? first : undefined;
  return PURE_METHODS.test(method.name) &&
    !own.has(method.name) &&
    isVariable(method.owner) &&
    program.supported.size === 0
    ? method.owner
    : undefined;
}

/** Whether a calculation ends a function, where changing a variable of that function's own would be of no use. */
function isResult(program: LegalProgram, node: AnyNode, subject: AnyNode | false): boolean {
  const owner = program.around(node, isFunction);
  if (!owner || !/^;?\s*\}$/.test(program.text.slice(node.end, Math.min(owner.end, node.end + 80))))
    return false;
  const declared = subject && (program.variableOf(subject)?.identifiers[0] as AnyNode | undefined);
  return !subject || (!!declared && declared.start >= owner.start && declared.start < owner.end);
}

/** `x == 2;`, `x <- 2;`, `x + 1;` or `nume.toUpperCase();`. */
export function* noEffect(program: LegalProgram): Iterable<Finding> {
  const own = ownMembers(program);
  const steps = program
    .all('ForStatement')
    .flatMap(({ test, update }) => (test?.type === 'UpdateExpression' ? [] : (update ?? [])));
  const statements = program.all('ExpressionStatement').filter((each) => !isConditionOfElse(program, each));
  for (const at of [...statements.map(({ expression }) => expression), ...steps]) {
    if (isComparison(at) && isVariable(at.left)) {
      const isArrow = at.operator === '<' && program.text.startsWith('<-', at.right.start - 1);
      if (isArrow || at.operator.startsWith('=')) {
        const sign = isArrow ? '<-' : at.operator;
        const code = program.codeOf(at).replace(sign, '=');
        yield {
          kind,
          at,
          what: phrase(isArrow ? habitText.school : effectText.compares, { sign, found: sign }),
          ...writing(code, at),
        };
        continue;
      }
    }
    const subject = subjectOf(program, at, own);
    const what = phrase(effectText.unused, { code: program.quote(at) });
    const colour = COLOURS.find((name) => name === program.givenName(at));
    if (colour)
      yield {
        kind,
        at,
        what,
        advice: phrase(punctuationText.conditionAdvice, { shape: `Aprinde(x, y, ${colour})` }),
      };
    if (
      subject === undefined ||
      /\breturn\s+$/.test(program.text.slice(Math.max(0, at.start - 80), at.start))
    )
      continue;
    if (isResult(program, at, subject))
      yield { kind, at, what, ...writing(`return ${program.codeOf(at)}`, at) };
    else if (subject)
      yield { kind, at, what, ...writing(`${program.codeOf(subject)} = ${program.codeOf(at)}`, at) };
    else yield { kind, at, what, advice: phrase(effectText.unusedAdvice) };
  }
}

/** `x = x`, which in a class has lost its `this.`, and `x = x++`. */
export function* selfAssignment(program: LegalProgram): Iterable<Finding> {
  for (const { expression: at } of program.all('ExpressionStatement')) {
    if (at.type !== 'AssignmentExpression' || at.operator !== '=' || at.left.type !== 'Identifier') continue;
    const [{ name }, value] = [at.left, program.codeOf(at.right)];
    // `n = n // 10` has its own rule.
    const isCut = /^ ?\/\//.test(program.text.slice(at.end, at.end + 3));
    if (isCut || !['', '++', '--'].some((step) => value === name + step)) continue;
    const isField = !!program.around(at, ({ type }) => type === 'ClassBody');
    const code = value === name ? isField && `this.${name} = ${name}` : value;
    const cure = code
      ? writing(code, at)
      : { advice: phrase(punctuationText.conditionAdvice, { shape: `${name} = ${name} + 1` }) };
    yield { kind, at, what: phrase(effectText.unchanged, { code: program.quote(at) }), ...cure };
  }
}

/** `'Scor: ${scor}'`. */
export function* plainTemplate(program: LegalProgram): Iterable<Finding> {
  const names = new Set(program.variables.map(({ name }) => name));
  for (const at of program.all('Literal')) {
    const [found, name = ''] = (typeof at.value === 'string' && /\$\{(\w+)[\w.]*\}/.exec(at.value)) || [];
    // Beside the same in a real template, it shows how one is written.
    if (!found || !names.has(name) || program.text.includes(`\`${found}\``)) continue;
    const mark = program.text.charAt(at.start);
    const code = program
      .codeOf(at)
      .replace(/\$\{([\w.]+)\}/g, `${mark} + $1 + ${mark}`)
      .replace(/ \+ (''|"")$/, '');
    yield {
      kind: 'plain-template',
      at,
      what: phrase(effectText.plainQuotes, { found }),
      ...writing(code, at),
    };
  }
}

/** `cuvant[1] = 'X'`, also in a row of an array of texts. */
export function* textWrite(program: LegalProgram): Iterable<Finding> {
  const isText = (node: AnyNode | null): boolean =>
    node?.type === 'TemplateLiteral' || (node?.type === 'Literal' && typeof node.value === 'string');
  const assignments = program.all('AssignmentExpression');
  const refilled = new Set(
    assignments.map(({ left }) => left.type === 'MemberExpression' && program.variableOf(left.object)),
  );
  const holdsText = (node: AnyNode): boolean => {
    if (node.type !== 'MemberExpression') return isText(program.valueIn(node));
    const rows = program.valueIn(node.object);
    return (
      rows.type === 'ArrayExpression' &&
      rows.elements.length > 0 &&
      rows.elements.every(isText) &&
      !refilled.has(program.variableOf(node.object))
    );
  };
  for (const at of assignments) {
    const { left, right, operator } = at;
    if (operator !== '=' || left.type !== 'MemberExpression' || !left.computed || !holdsText(left.object))
      continue;
    const [name, index] = [program.codeOf(left.object), operandCode(program, left.property)];
    const place = numberOf(left.property);
    const next = place === undefined ? `${index} + 1` : place + 1;
    const code = `${name} = ${name}.slice(0, ${index}) + ${operandCode(program, right)} + ${name}.slice(${next})`;
    const variable = program.variableOf(left.object);
    const fix = variable && isConstant(variable) ? undefined : fixByWriting(code, [at]);
    yield {
      kind: 'text-write',
      at,
      what: phrase(effectText.textWrite, { name: quote(name) }),
      advice: adviceToWrite(code),
      fix,
    };
  }
}
