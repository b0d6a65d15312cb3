import type { AnyNode, Program } from 'acorn';
import { findNodeAt, full } from 'acorn-walk';
import { codesOfKey } from '../../sandbox/key-codes.ts';
import { isKey, keyOfCharacter, NAMED_KEYS } from '../../sandbox/keys.ts';
import { hasTrait } from '../../sandbox/library.ts';
import { assignmentIn } from './assignments.ts';
import { nameOf } from './tree.ts';

const DIGITS = [...'1234567890'];
const KEYS_WITH_CODES = [...NAMED_KEYS, ...DIGITS, ..."abcdefghijklmnopqrstuvwxyz;=,-./`[\\]'"];
const LONGEST_RANGE = 26;

/** Follows the pressed key through a program by names alone: good enough for a pad, and it needs no scopes. */
class KeyFlow {
  readonly nodes: AnyNode[] = [];
  private readonly holders = new Set<string>();
  private readonly values = new Map<string, AnyNode>();
  private readonly methods = new Map<string | undefined, AnyNode>();

  constructor(asts: readonly Program[]) {
    for (const ast of asts) full(ast, (node) => this.nodes.push(node));
    for (const node of this.nodes) {
      if (node.type === 'FunctionDeclaration' && node.id) this.values.set(node.id.name, node);
      if (node.type === 'ClassDeclaration' && node.id) {
        const maker = node.body.body.find((member) => 'kind' in member && member.kind === 'constructor');
        if (maker?.type === 'MethodDefinition') this.values.set(node.id.name, maker.value);
      }
      if ((node.type === 'Property' || node.type === 'MethodDefinition') && 'params' in node.value)
        this.methods.set(nameOf(node.key), node.value);
      const { target, value } = assignmentIn(node) ?? {};
      const name = nameOf(target);
      if (name && value) this.values.set(name, value);
    }
    for (let round = 0, known = -1; round < 10 && known < this.holders.size; round++) {
      known = this.holders.size;
      for (const node of this.nodes) this.follow(node);
    }
  }

  holdsKey(node: AnyNode | null | undefined): boolean {
    if (node?.type === 'Identifier') return this.holders.has(node.name);
    if (node?.type === 'MemberExpression')
      return !node.computed && /^(key|code|keyCode|which)$/.test(nameOf(node.property) ?? '');
    if (node?.type !== 'CallExpression') return false;
    const { callee } = node;
    if (callee.type !== 'MemberExpression') return hasTrait(nameOf(callee), 'reads-key');
    return /^to(Lower|Upper)Case$/.test(nameOf(callee.property) ?? '') && this.holdsKey(callee.object);
  }

  /** What a name was last given, or the node itself. */
  valueOf(node: AnyNode): AnyNode {
    return this.values.get(nameOf(node) ?? '') ?? node;
  }

  functionOf(callee: AnyNode): AnyNode {
    if (callee.type !== 'MemberExpression') return this.valueOf(callee);
    return this.methods.get(nameOf(callee.property)) ?? callee;
  }

  /** The texts that may reach an expression, through variables, fields, arrays and parameters. */
  textsIn(node: AnyNode | null | undefined, seen = new Set<AnyNode | string>()): string[] {
    if (!node || seen.has(node)) return [];
    seen.add(node);
    const within = (parts: readonly (AnyNode | null | undefined)[]): string[] =>
      parts.flatMap((part) => this.textsIn(part, seen));
    const givenTo = (name: string | undefined): string[] => {
      if (name === undefined || seen.has(name)) return [];
      seen.add(name);
      return within(this.nodes.flatMap((other) => this.valuesGivenTo(name, other)));
    };
    switch (node.type) {
      case 'Literal':
        return typeof node.value === 'string' ? [node.value] : [];
      case 'Identifier':
        return givenTo(node.name);
      case 'MemberExpression':
        return node.computed ? within([node.object]) : givenTo(nameOf(node.property));
      case 'ArrayExpression':
        return within(node.elements);
      case 'ObjectExpression':
        return within(node.properties.map((field) => ('value' in field ? field.value : undefined)));
      case 'ConditionalExpression':
        return within([node.consequent, node.alternate]);
      case 'LogicalExpression':
        return within([node.left, node.right]);
      case 'CallExpression':
        return within(this.itemsOf(node));
      default:
        return [];
    }
  }

  /** What a loop or a callback is handed, one at a time. */
  itemsOf(list: AnyNode): AnyNode[] {
    const value = this.valueOf(list);
    if (value.type === 'Literal') return [...String(value.value)].map((text) => literalAt(value, text));
    if (value.type !== 'CallExpression') return [list];
    const {
      callee,
      arguments: [object],
    } = value;
    if (callee.type !== 'MemberExpression' || nameOf(callee.object) !== 'Object' || !object) return [];
    return nameOf(callee.property) === 'values' ? [object] : this.fieldNamesOf(object);
  }

  /** Those that an object starts with, and those that are read from it by name. */
  fieldNamesOf(object: AnyNode): AnyNode[] {
    const value = this.valueOf(object);
    if (value.type !== 'ObjectExpression') return [];
    const written = value.properties.flatMap((field) => ('key' in field ? [field] : []));
    const read = this.nodes.flatMap((node) =>
      node.type === 'MemberExpression' && this.valueOf(node.object) === value
        ? [{ key: node.property, computed: node.computed }]
        : [],
    );
    return [...written, ...read].flatMap(({ key, computed }) => {
      if (key.type === 'Literal') return [literalAt(key, String(key.value))];
      return key.type === 'Identifier' && !computed ? [literalAt(key, key.name)] : [];
    });
  }

  private valuesGivenTo(name: string, node: AnyNode): (AnyNode | undefined)[] {
    const { target, value } = assignmentIn(node) ?? {};
    if (target)
      return nameOf(target.type === 'MemberExpression' ? target.property : target) === name ? [value] : [];
    if (node.type === 'Property') return nameOf(node.key) === name ? [node.value] : [];
    if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') {
      const item = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
      if (!receives(item, name)) return [];
      return node.type === 'ForInStatement' ? this.fieldNamesOf(node.right) : this.itemsOf(node.right);
    }
    if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return [];
    if (node.callee.type === 'MemberExpression' && node.arguments[0]) {
      const callback = this.valueOf(node.arguments[0]);
      if ('params' in callback)
        return receives(callback.params[0], name) ? this.itemsOf(node.callee.object) : [];
    }
    const callee = this.functionOf(node.callee);
    return 'params' in callee
      ? node.arguments.filter((_, index) => nameOf(callee.params[index]) === name)
      : [];
  }

  private follow(node: AnyNode): void {
    const { target, value } = assignmentIn(node) ?? {};
    const name = nameOf(target);
    if (name && this.holdsKey(value)) this.holders.add(name);
    if (node.type !== 'CallExpression') return;
    const callee = this.functionOf(node.callee);
    node.arguments.forEach((argument, index) => {
      const parameter = 'params' in callee ? nameOf(callee.params[index]) : undefined;
      if (parameter && this.holdsKey(argument)) this.holders.add(parameter);
    });
  }
}

/** In `[key, value]`, the first is what `Object.entries` names. */
function receives(item: AnyNode | undefined, name: string): boolean {
  return nameOf(item?.type === 'ArrayPattern' ? (item.elements[0] ?? undefined) : item) === name;
}

function literalAt({ start, end }: AnyNode, value: string): AnyNode {
  return { type: 'Literal', start, end, value };
}

/** Translated pseudo-code checks a routine before it calls it, so there the name is somewhere inside the callee. */
function namesHeldKeyCall(callee: AnyNode): boolean {
  const isNamed = (node: AnyNode): boolean => hasTrait(nameOf(node), 'reads-held-key');
  if (callee.type !== 'ConditionalExpression') return isNamed(callee);
  return !!findNodeAt(callee.test, undefined, undefined, (_type, node) => isNamed(node));
}

/** The key that `'KeyW'` or `87` stands for. A code is longer than a character, so `5` stays the digit. */
function keyOfCode(text: string): string | undefined {
  if (text.length < 2) return undefined;
  return KEYS_WITH_CODES.find((key) => codesOfKey(key).some((code) => String(code) === text));
}

/** The keys that a program tests for, in the order in which it names them. */
export function testedKeys(asts: readonly Program[]): string[] {
  const flow = new KeyFlow(asts);
  const textOf = (node: AnyNode | null | undefined): string[] => {
    const value = node && flow.valueOf(node);
    return value?.type === 'Literal' && value.value !== null ? [String(value.value)] : [];
  };
  const membersOf = (node: AnyNode): string[] => {
    const value = flow.valueOf(node);
    if (value.type === 'ArrayExpression') return value.elements.flatMap(textOf);
    if (value.type !== 'ObjectExpression') return textOf(value).flatMap((text) => [...text]);
    return flow.fieldNamesOf(value).flatMap(textOf);
  };
  const boundIn = (node: AnyNode, operator: string): string | undefined =>
    node.type === 'BinaryExpression' && node.operator === operator && flow.holdsKey(node.left)
      ? textOf(node.right)[0]
      : undefined;

  const keysIn = (node: AnyNode): string[] => {
    switch (node.type) {
      case 'BinaryExpression':
        if (node.operator === 'in') return flow.holdsKey(node.left) ? membersOf(node.right) : [];
        if (!/^[=!]==?$/.test(node.operator)) return [];
        if (flow.holdsKey(node.left)) return textOf(node.right);
        return flow.holdsKey(node.right) ? textOf(node.left) : [];
      case 'LogicalExpression':
        return charactersBetween(boundIn(node.left, '>='), boundIn(node.right, '<='));
      case 'SwitchStatement':
        return flow.holdsKey(node.discriminant) ? node.cases.flatMap(({ test }) => textOf(test)) : [];
      case 'MemberExpression':
        return node.computed && flow.holdsKey(node.property) ? membersOf(node.object) : [];
      case 'CallExpression': {
        if (namesHeldKeyCall(node.callee)) return flow.textsIn(node.arguments[0]).map(keyOfCharacter);
        if (node.callee.type === 'MemberExpression' && hasTrait(nameOf(node.arguments[0]), 'reads-held-key'))
          return flow.itemsOf(node.callee.object).flatMap((item) => flow.textsIn(item).map(keyOfCharacter));
        if (!flow.holdsKey(node.arguments[0])) return [];
        if ('params' in flow.functionOf(node.callee)) return [];
        if (node.callee.type === 'MemberExpression') return membersOf(node.callee.object);
        return /^(Number|parseInt)$/.test(nameOf(node.callee) ?? '') ? DIGITS : [];
      }
      default:
        return [];
    }
  };
  const readsCodes = flow.nodes.some(
    (node) => node.type === 'MemberExpression' && flow.holdsKey(node) && nameOf(node.property) !== 'key',
  );
  const keys = flow.nodes.flatMap(keysIn).map((key) => (readsCodes && keyOfCode(key)) || key.toLowerCase());
  return [...new Set(keys)].filter(isKey);
}

function charactersBetween(first: string | undefined, last: string | undefined): string[] {
  if (first?.length !== 1 || last?.length !== 1) return [];
  const length = Math.min(LONGEST_RANGE, last.charCodeAt(0) - first.charCodeAt(0) + 1);
  return Array.from({ length }, (_, index) => String.fromCharCode(first.charCodeAt(0) + index));
}
