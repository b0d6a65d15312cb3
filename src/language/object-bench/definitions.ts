import type { Item, Name, PseudoProgram } from '../pseudo/ast.ts';
import { parsePseudo } from '../pseudo/parse.ts';
import { assignedNames, isRoutine, routinesOf } from '../pseudo/walk.ts';
import { unaccented } from '../pseudo/words.ts';
import { isPseudoFile, type Source } from '../source.ts';

const CHANGING_METHODS = ['ajoute', 'efface', 'insere', 'retire', 'melange', 'vide'];
/** Here a node holds the name of a member or of a definition, which is no use of a variable. */
const NO_USES = ['name', 'parent', 'parameters'];

interface Node {
  readonly kind?: string;
  readonly end?: number;
  readonly [part: string]: unknown;
}

function nodesIn(tree: unknown, skipped: readonly string[] = []): Node[] {
  if (typeof tree !== 'object' || tree === null) return [];
  const parts = Object.entries(tree).flatMap(([key, part]) =>
    skipped.includes(key) ? [] : nodesIn(part, skipped),
  );
  return Array.isArray(tree) ? parts : [tree as Node, ...parts];
}

export function namesIn(tree: unknown): string[] {
  return nodesIn(tree, NO_USES).flatMap(({ kind, name }) => (kind === 'name' ? (name as string) : []));
}

function rootOf(node: Node): string[] {
  if (node.kind === 'name') return [node.name as string];
  return node.owner ? rootOf(node.owner as Node) : [];
}

/** The globals that statements set or fill: `x = …`, `x[1] = …`, `x.ajoute(…)`. */
function namesSetBy(items: readonly Item[]): string[] {
  return nodesIn(items).flatMap(({ kind, targets, callee }) => {
    if (kind === 'assignment') return (targets as Node[]).flatMap(rootOf);
    const method = callee as (Node & { name: Name }) | undefined;
    const fills = method?.kind === 'attribute' && CHANGING_METHODS.includes(unaccented(method.name.name));
    return fills ? rootOf(method) : [];
  });
}

function globalsReadIn(ast: PseudoProgram): string[] {
  return routinesOf(ast).flatMap(({ parameters, body }) => {
    const locals = [...parameters.map(({ name }) => name.name), ...assignedNames(body)];
    return namesIn(body).filter((name) => !locals.includes(name));
  });
}

/** Whole lines of the top level, counted from 0. */
interface Part {
  readonly first: number;
  last: number;
  readonly items: Item[];
}

function partsOf(text: string, { items }: PseudoProgram): Part[] {
  const parts: Part[] = [];
  let [offset, line] = [0, 0];
  const lineAt = (wanted: number): number => {
    for (; offset < wanted; offset++) if (text[offset] === '\n') line++;
    return line;
  };
  for (const item of items) {
    const first = lineAt(item.start);
    const last = lineAt(nodesIn(item).reduce((most, { end = 0 }) => Math.max(most, end), 0));
    const before = parts.at(-1);
    if (before?.last === first) Object.assign(before, { last }).items.push(item);
    else parts.push({ first, last, items: [item] });
  }
  return parts;
}

export function supportTrees({ support = [] }: Source): PseudoProgram[] {
  return support.flatMap(({ name, text }) => (isPseudoFile(name) && parsePseudo(text).ast) || []);
}

/**
 * The lines of the main program, counted from 0: the top level, less its definitions and the globals that those, or
 * `alsoRead`, need.
 */
export function mainProgramLines(
  text: string,
  ast: PseudoProgram,
  support: readonly PseudoProgram[],
  alsoRead: readonly string[],
): Set<number> {
  const needed = new Set([...alsoRead, ...[...support, ast].flatMap(globalsReadIn)]);
  const main = new Set(
    partsOf(text, ast).filter(({ items }) => !items.some((item) => item.kind === 'class' || isRoutine(item))),
  );
  for (let size = -1; size !== main.size;) {
    size = main.size;
    for (const part of main) {
      if (!namesSetBy(part.items).some((name) => needed.has(name))) continue;
      main.delete(part);
      for (const name of namesIn(part.items)) needed.add(name);
    }
  }
  return new Set(
    [...main].flatMap(({ first, last }) => Array.from({ length: last - first + 1 }, (_, at) => first + at)),
  );
}
