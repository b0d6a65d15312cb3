import type { AnyNode, BinaryExpression, CallExpression } from 'acorn';
import {
  isLibraryName,
  LIBRARY,
  LIBRARY_NAMES,
  TIMER_STARTERS,
  type Parameter,
  type ParameterKind,
} from '../../../../sandbox/library.ts';
import type { LegalProgram } from './legal-program.ts';
import { PROTOTYPES, typeOf } from './types.ts';

/** What people call an index. */
export const INDEX_NAME = /^([ijk]$|i[dn]|key|po[sz])/;

const TAKERS = new Set<string | undefined>([
  ...LIBRARY_NAMES.filter((name) => LIBRARY[name].parameters[0]?.kind === 'handler'),
  ...TIMER_STARTERS,
]);

const METHODS = new Map(
  Object.entries({
    push: ['x'],
    unshift: ['x'],
    pop: [],
    shift: [],
    reverse: [],
    sort: [],
    toUpperCase: [],
    toLowerCase: [],
    trim: [],
    toFixed: ['2'],
  }),
);

/** Whether a call keeps its first argument, to run it later. */
export function takesHandler(program: LegalProgram, call: CallExpression): boolean {
  return TAKERS.has(program.freeName(call.callee));
}

type Comparison = BinaryExpression & { operator: '==' | '===' | '!=' | '!==' | '<' | '<=' | '>' | '>=' };

export function isComparison(node: AnyNode): node is Comparison {
  return node.type === 'BinaryExpression' && /^([=!]==?|[<>]=?)$/.test(node.operator);
}

/** The value of a number that is written out. */
export function numberOf(node: AnyNode): number | undefined {
  const isNegative = node.type === 'UnaryExpression' && node.operator === '-';
  const digits = isNegative ? node.argument : node;
  if (digits.type !== 'Literal' || typeof digits.value !== 'number') return undefined;
  return isNegative ? -digits.value : digits.value;
}

/** The two halves of the callee in `owner.name(…)`. */
export function methodOf(node: AnyNode): { owner: AnyNode; name: string } | undefined {
  const callee = node.type === 'CallExpression' ? node.callee : undefined;
  if (callee?.type !== 'MemberExpression' || callee.computed || callee.property.type !== 'Identifier')
    return undefined;
  return { owner: callee.object, name: callee.property.name };
}

/** The code of a value, in brackets if an operator beside it could take it apart. */
export function operandCode(program: LegalProgram, node: AnyNode): string {
  const code = program.codeOf(node);
  return /^(Identifier|Literal|(Member|Call|Array|This)Expression)$/.test(node.type) ? code : `(${code})`;
}

/** The parameters of what is surely a function: the program's own, the library's, or a common built-in one. */
export function parametersOf(program: LegalProgram, node: AnyNode): string[] | undefined {
  if (node.type === 'MemberExpression' && !node.computed && program.givenName(node.object) === 'Math') {
    const member: unknown = Reflect.get(Math, program.codeOf(node.property));
    return typeof member === 'function' ? ['x', 'y'].slice(0, member.length) : undefined;
  }
  if (node.type === 'MemberExpression' && !node.computed) {
    const name = program.codeOf(node.property);
    return name in (PROTOTYPES.get(typeOf(program, node.object)) ?? {}) ? METHODS.get(name) : undefined;
  }
  const name = program.givenName(node) ?? '';
  if (!isLibraryName(name)) return program.functionOf(node)?.params.map((each) => program.codeOf(each));
  const parameters: readonly Parameter[] = LIBRARY[name].parameters;
  return parameters.map(({ name, rest }) => (rest ? `...${name}` : name));
}

/** What the library wants where this argument stands. */
export function parameterKindOf(program: LegalProgram, node: AnyNode): ParameterKind | undefined {
  const call = program.parentOf(node);
  if (call?.type !== 'CallExpression') return undefined;
  const name = program.givenName(call.callee) ?? '';
  const parameters: readonly Parameter[] = isLibraryName(name) ? LIBRARY[name].parameters : [];
  const index = parameters.length > 0 ? (call.arguments as AnyNode[]).indexOf(node) : -1;
  return parameters[parameters[0]?.rest ? Math.min(index, 0) : index]?.kind;
}

/** Whether a name stands where a function has no use. */
export function isUsedAsData(program: LegalProgram, node: AnyNode): boolean {
  const parent = program.parentOf(node);
  if (parent?.type === 'BinaryExpression') return !parent.operator.startsWith('in');
  if (parent?.type !== 'MemberExpression') return (parameterKindOf(program, node) ?? 'handler') !== 'handler';
  // A function of the program's own may have members, such as `Jucator.prototype`.
  const isOwn = !program.givenName(node);
  return parent.computed || !(isOwn || /^(call|apply|bind|name)$/.test(program.codeOf(parent.property)));
}
