import type { AnyNode } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { fixByRemoving, writing, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { nameText } from '../words/names.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { isConstant } from './undeclared.ts';

/** `let jucator = 2` in a block, where `jucator = 2` was meant: the new variable is never read, or the old one never set. */
export function* hiddenVariable(program: LegalProgram): Iterable<Finding> {
  for (const {
    name,
    scope,
    references,
    defs: [definition],
  } of program.variables) {
    if (definition?.type !== 'Variable' || !definition.node.init) continue;
    let outer = scope.upper;
    while (outer && !outer.set.has(name)) outer = outer.upper;
    const hidden = outer?.set.get(name);
    if (hidden?.defs[0]?.type !== 'Variable' || isConstant(hidden) || hidden.references.length === 0)
      continue;
    // `let s = s + 1` can only have meant the old one.
    const { end } = definition.node as AnyNode;
    const readsItself = references.some(
      (use) =>
        use.isRead() &&
        use.from === scope &&
        nodeOf(use).start > (definition.name as AnyNode).start &&
        nodeOf(use).start < end,
    );
    if (
      !readsItself &&
      references.some((use) => use.isRead()) &&
      hidden.references.some((use) => use.isWrite())
    )
      continue;
    const [at, declaration] = [definition.name as AnyNode, definition.parent as AnyNode];
    if (declaration.type !== 'VariableDeclaration' || /^For/.test(program.parentOf(declaration)?.type ?? ''))
      continue;
    const values = {
      name,
      keyword: declaration.kind,
      line: program.lineOf(hidden.identifiers[0] as AnyNode),
    };
    const isAlone = declaration.declarations.length === 1 && declaration.declarations[0]?.id === at;
    yield {
      kind: 'hidden-variable',
      at,
      what: phrase(nameText.hidden, values),
      advice: phrase(nameText.hiddenAdvice, values),
      fix: isAlone ? fixByRemoving(declaration.kind, { start: declaration.start, end: at.start }) : undefined,
    };
  }
}

function nameDefinedBy(node: AnyNode): AnyNode | undefined {
  if (node.type === 'FunctionDeclaration') return node.id ?? undefined;
  if (node.type === 'Property') return node.kind === 'init' && !node.computed ? node.key : undefined;
  return node.type === 'MethodDefinition' && node.kind === 'method' && !node.computed && !node.static
    ? node.key
    : undefined;
}

/** Two functions, parameters, methods or fields with one name. */
export function* definedTwice(program: LegalProgram): Iterable<Finding> {
  for (const {
    name,
    defs: [first, second],
  } of program.variables)
    if (first?.type === 'Parameter' && second?.type === 'Parameter' && name !== '_')
      yield {
        kind: 'defined-twice',
        at: second.name as AnyNode,
        what: phrase(nameText.declaredTwice, { name }),
        advice: phrase(nameText.twiceAdvice),
      };
  for (const owner of program.all('Program', 'BlockStatement', 'ClassBody', 'ObjectExpression')) {
    const seen = new Map<string, AnyNode>();
    for (const part of owner.type === 'ObjectExpression' ? owner.properties : owner.body) {
      const at = nameDefinedBy(part);
      if (!at) continue;
      const earlier = seen.get(program.codeOf(at));
      seen.set(program.codeOf(at), at);
      if (!earlier) continue;
      const what = phrase(nameText.twice, { name: program.quote(at), line: program.lineOf(earlier) });
      yield { kind: 'defined-twice', at, what, advice: phrase(nameText.twiceAdvice) };
    }
  }
}

/** `[r, r] = …`, and a swap that is none: `[a, b] = [b, b]`. A name that is never read only skips a value. */
export function* repeatedTarget(program: LegalProgram): Iterable<Finding> {
  for (const pattern of program.all('ArrayPattern', 'ObjectPattern')) {
    const targets =
      pattern.type === 'ArrayPattern'
        ? pattern.elements.flatMap((each) => each ?? [])
        : pattern.properties.map((each) => ('value' in each ? each.value : each));
    const codes = targets.slice(0, 20).map((each) => program.codeOf(each));
    const at =
      targets[codes.findIndex((code, index) => codes.indexOf(code) < index && !/^_$|\(|\+\+|--/.test(code))];
    if (at && program.variableOf(at)?.references.some((use) => use.isRead()) !== false)
      yield {
        kind: 'defined-twice',
        at,
        what: phrase(effectText.twoValues, { code: program.quote(at) }),
        advice: phrase(nameText.twiceAdvice),
      };
    const swap = program.parentOf(pattern);
    if (
      at ||
      swap?.type !== 'AssignmentExpression' ||
      swap.right.type !== 'ArrayExpression' ||
      codes.length !== 2
    )
      continue;
    const values = swap.right.elements.map((each) => each && program.codeOf(each));
    const same = codes.find((code, index) => code === values[index]);
    if (same && values.every((value) => codes.includes(value ?? '')))
      yield {
        kind: 'no-effect',
        at: swap.right,
        what: phrase(effectText.unchanged, { code: `${same} = ${same}` }),
        ...writing(`[${codes[1]}, ${codes[0]}]`, swap.right),
      };
  }
}
