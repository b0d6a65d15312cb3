import type { AnyNode, Identifier } from 'acorn';
import { nameText } from './words/names.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { engineSays, type Rule, type Scene } from './rule.ts';

/** Of the places where a name stands, the one nearest to the engine's, which may be an operator after it. */
function nearest(
  { code, offset }: Scene,
  name: string,
  fits: (node: Identifier) => boolean = () => true,
): Identifier | undefined {
  if (offset === undefined) return undefined;
  const named = (node: AnyNode): node is Identifier =>
    node.type === 'Identifier' && node.name === name && fits(node);
  for (const outer of code.around(offset)) {
    const found = code.inside(outer).filter(named);
    if (found.length > 0) return found.findLast(({ start }) => start <= offset) ?? found[0];
  }
  return undefined;
}

export const unknownName: Rule = (scene) => {
  const name = engineSays(scene, /^'(.*)' is not defined$/)?.[1];
  if (!name) return undefined;
  return { kind: 'unknown-name', culprit: nearest(scene, name) };
};

export const changedConstant: Rule = (scene) => {
  const { code } = scene;
  const name = engineSays(scene, /^'(.*)' is read-only$/)?.[1];
  const isChanged = (node: Identifier): boolean =>
    code.writesTo(node).some(({ identifier, init }) => identifier === node && !init);
  const culprit = name && nearest(scene, name, isChanged);
  if (!culprit) return undefined;
  const [definition] = code.variableOf(culprit)?.defs ?? [];
  const found = { kind: 'constant', culprit, what: phrase(nameText.constant, { name }) };
  const declaration = definition?.parent as AnyNode | null | undefined;
  if (declaration?.type !== 'VariableDeclaration')
    return { ...found, advice: phrase(nameText.otherNameAdvice) };
  const { start } = declaration;
  return {
    ...found,
    advice: phrase(nameText.constantAdvice, { line: code.lineOf(declaration) }),
    fix: { title: phrase(nameText.useLet), edits: [{ start, end: start + 'const'.length, text: 'let' }] },
  };
};

export const usedTooEarly: Rule = (scene) => {
  const { code } = scene;
  const name = engineSays(scene, /^'?([^ ']+)'? is not initialized$/)?.[1];
  const culprit = name && nearest(scene, name);
  const declared = culprit && (code.variableOf(culprit)?.identifiers[0] as Identifier | undefined);
  if (!culprit || !declared) return undefined;
  const declarator = code.parentOf(declared);
  const isInOwnValue =
    declarator?.type === 'VariableDeclarator' &&
    declared.start < culprit.start &&
    culprit.end <= declarator.end;
  return {
    kind: 'too-early',
    culprit,
    what: phrase(nameText.tooEarly, { name, line: code.lineOf(declared) }),
    advice: phrase(isInOwnValue ? nameText.ownValueAdvice : nameText.tooEarlyAdvice, { name }),
  };
};
