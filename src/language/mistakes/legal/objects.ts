import type { AnyNode, Identifier } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { holds } from '../../tree.ts';
import { adviceToWrite, fixByWriting, writing, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import type { LegalProgram } from './legal-program.ts';
import { methodOf, operandCode, takesHandler } from './values.ts';

const isThis = ({ type }: AnyNode): boolean => type === 'ThisExpression';
const isClassBody = ({ type }: AnyNode): boolean => type === 'ClassBody';

/** `Minge()` for `new Minge()`. */
export function* missingNew(program: LegalProgram): Iterable<Finding> {
  for (const call of program.all('CallExpression')) {
    const at = call.callee;
    const isClass =
      program.variableOf(at)?.defs[0]?.type === 'ClassName' || program.valueIn(at).type === 'ClassExpression';
    const maker = program.functionOf(at);
    const isMaker =
      !!maker &&
      !holds(maker.body, ({ type }) => type === 'ReturnStatement') &&
      /^function \p{Lu}[^{]*\{\s*this\.\w+ =/u.test(program.codeOf(maker).slice(0, 200)) &&
      program.parentOf(call)?.type === 'VariableDeclarator';
    if (
      at.type !== 'Identifier' ||
      !(isClass || isMaker || /^(Map|Set|Promise)$/.test(program.givenName(at) ?? ''))
    )
      continue;
    yield {
      kind: 'missing-new',
      at,
      what: phrase(effectText.missingNew, { name: at.name }),
      ...writing(`new ${program.codeOf(call)}`, call),
    };
  }
}

/** `Animeaza(joc.pas)`, or a `function` that uses `this` and is handed on inside a class. */
export function* lostThis(program: LegalProgram): Iterable<Finding> {
  const rebound = new Set(
    program
      .all('AssignmentExpression')
      .map(({ left }) => 'property' in left && program.codeOf(left.property)),
  );
  const methods = new Map(
    program.all('MethodDefinition', 'Property').map(({ key, value }) => [program.codeOf(key), value]),
  );
  const needsThis = (node: AnyNode | undefined): boolean =>
    node?.type === 'FunctionExpression' && holds(node, isThis);
  const found = { kind: 'lost-this', what: phrase(effectText.lostThis) };
  for (const call of program.all('CallExpression')) {
    const [at, second] = call.arguments;
    const isEach = /^(forEach|map|filter)$/.test(methodOf(call)?.name ?? '') && !second;
    if (!at || !(isEach || takesHandler(program, call))) continue;
    if (at.type === 'MemberExpression' && !at.computed) {
      const name = program.codeOf(at.property);
      const method = rebound.has(name) ? undefined : methods.get(name);
      if (method?.type !== 'FunctionExpression' || !needsThis(method)) continue;
      const values = method.params.map((each) => program.codeOf(each)).join(', ');
      yield { ...found, at, ...writing(`(${values}) => ${program.codeOf(at)}(${values})`, at) };
    } else if (at.type === 'FunctionExpression' && needsThis(at) && program.around(at, isClassBody)) {
      const heading = { start: at.start, end: at.body.start };
      const arrow = `(${at.params.map((each) => program.codeOf(each)).join(', ')}) => `;
      yield {
        ...found,
        at: heading,
        advice: adviceToWrite(`${arrow}{ … }`),
        fix: fixByWriting(arrow, [heading]),
      };
    }
  }
}

/** For an unknown name in a class that has a field or a method of that name. */
export function fieldWithoutThis(
  program: LegalProgram,
  node: Identifier,
): Pick<Finding, 'advice' | 'fix'> | undefined {
  const body = program.around(node, isClassBody);
  const names = (member: AnyNode): boolean => {
    if (member.type === 'MemberExpression')
      return isThis(member.object) && program.codeOf(member.property) === node.name && !member.computed;
    return (
      /^(Method|Property)Definition$/.test(member.type) &&
      'key' in member &&
      program.codeOf(member.key) === node.name
    );
  };
  const parent = program.parentOf(node);
  // In `this.x = x`, it is the parameter that is missing.
  const isCopied = parent?.type === 'AssignmentExpression' && names(parent.left);
  return body && !isCopied && holds(body, names) ? writing(`this.${node.name}`, node) : undefined;
}

/** `Array(3).fill(Array(3).fill(0))`. */
export function* sharedRow(program: LegalProgram): Iterable<Finding> {
  const sizeOf = (node: AnyNode): string | undefined =>
    /^(?:new )?(?:Array|Vector)\(([^(),]*)\)$/.exec(program.codeOf(node))?.[1];
  for (const at of program.all('CallExpression')) {
    const [method, [row]] = [methodOf(at), at.arguments];
    if (method?.name !== 'fill' || !row) continue;
    const isNew =
      /^(Array|Object|New)Expression$/.test(row.type) || methodOf(row)?.name === 'fill' || sizeOf(row);
    // `fill([]).map(…)` only makes places for what `map` gives.
    if (!isNew || program.parentOf(at)?.type === 'MemberExpression') continue;
    const rows = sizeOf(method.owner);
    const columns = /^(?:(?:new )?Array\(([^(),]*)\)\.fill\(0\)|Vector\(([^(),]*)\))$/.exec(
      program.codeOf(row),
    );
    const code =
      rows && columns
        ? `Matrice(${rows}, ${columns[1] ?? columns[2]})`
        : `Array.from(${program.codeOf(method.owner)}, () => ${row.type === 'ObjectExpression' ? operandCode(program, row) : program.codeOf(row)})`;
    const { advice, fix } = writing(code, at);
    yield { kind: 'shared-row', at, what: phrase(effectText.sharedRow), advice, fix: rows ? fix : undefined };
  }
}
