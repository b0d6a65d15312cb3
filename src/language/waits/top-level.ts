import type { AnyNode, Program } from 'acorn';
import { WAITS } from '../../../sandbox/program.ts';
import type { MappedCode } from '../rewriter.ts';
import { boundNames, runsApart, walk } from '../tree.ts';
import { Writer, type WriterSetting } from './writer.ts';

/** The global names that a file declares. */
export interface Declarations {
  /** With `let`, `const` or `class`. */
  readonly lexical: readonly string[];
  readonly variables: readonly string[];
  readonly functions: readonly string[];
  /** Functions declared in top-level blocks, which sloppy mode makes global too, each with its name. */
  readonly blockFunctions: ReadonlyMap<AnyNode, string>;
  /** A function is the whole body of an `if` or a label. */
  readonly hasBareFunction: boolean;
}

export interface Part {
  readonly output: MappedCode;
  readonly opensStatement: boolean;
}

function isStrict({ body }: Program): boolean {
  return body.some((statement) => 'directive' in statement && statement.directive === 'use strict');
}

function lexicalNames(node: AnyNode): string[] {
  if (node.type === 'ClassDeclaration' && node.id) return [node.id.name];
  if (node.type !== 'VariableDeclaration' || node.kind === 'var') return [];
  return node.declarations.flatMap(({ id }) => boundNames(id));
}

export function declarationsOf(ast: Program): Declarations {
  const variables: string[] = [];
  const functions: string[] = [];
  const blockFunctions = new Map<AnyNode, string>();
  const isSloppy = !isStrict(ast);
  let hasBareFunction = false;
  walk(ast, (node, parent) => {
    if (node.type === 'VariableDeclaration' && node.kind === 'var')
      variables.push(...node.declarations.flatMap(({ id }) => boundNames(id)));
    if (node.type === 'FunctionDeclaration' && node.id) {
      if (parent === ast) functions.push(node.id.name);
      else if (isSloppy && !node.async && !node.generator) blockFunctions.set(node, node.id.name);
      hasBareFunction ||= /^(If|Labeled)/.test(parent?.type ?? '');
    }
    return !runsApart(node);
  });
  return { lexical: ast.body.flatMap(lexicalNames), variables, functions, blockFunctions, hasBareFunction };
}

function callWith(method: string, names: readonly string[]): string {
  return names.length > 0 ? `${WAITS}.${method}(${JSON.stringify(names).slice(1, -1)});` : '';
}

/**
 * Cuts a file into scripts, each ending with a statement that may wait. Only that statement is put into a generator,
 * so the file's declarations stay global. The first script has all that is hoisted.
 */
export function splitAtWaits(ast: Program, declared: Declarations, setting: WriterSetting): Part[] {
  const parts: Part[] = [];
  const directive = isStrict(ast) ? '"use strict";' : ';';
  let writer = new Writer(setting);
  let reserved: string[] = [];

  function mayWait(root: AnyNode): boolean {
    let found = false;
    walk(root, (node) => {
      found ||= setting.waits.calls.has(node);
      return !found && !runsApart(node);
    });
    return found;
  }

  function endPart(opensStatement: boolean): void {
    writer.add(callWith('release', reserved), 0);
    parts.push({ output: writer, opensStatement });
    reserved = [];
    writer = new Writer(setting);
    writer.add(directive, 0);
  }

  function writeStatement(statement: AnyNode): void {
    const isLexical = statement.type === 'VariableDeclaration' && statement.kind !== 'var';
    if (statement.type === 'ClassDeclaration' || !mayWait(statement)) {
      writer.write(statement);
      writer.add(';\n', statement.end);
      reserved.push(...lexicalNames(statement));
    } else if (isLexical) {
      for (const { id, init, start, end } of statement.declarations) {
        const valueWaits = init && mayWait(init);
        if (valueWaits) {
          writer.writeOpened(init, true);
          endPart(true);
        }
        writer.add(`${statement.kind} `, start);
        writer.write(id);
        if (init) writer.add(valueWaits ? `=${WAITS}.result()` : '=', init.start);
        if (init && !valueWaits) writer.write(init);
        writer.add(';\n', end);
        reserved.push(...boundNames(id));
      }
    } else {
      writer.writeOpened(statement, false);
      endPart(true);
    }
  }

  const variables = [...declared.variables, ...declared.blockFunctions.values()];
  writer.add(directive + (variables.length > 0 ? `var ${variables.join()};` : ''), 0);
  for (const statement of ast.body) if (statement.type === 'FunctionDeclaration') writer.write(statement);
  writer.add(callWith('reserve', declared.lexical), 0);
  for (const statement of ast.body) if (statement.type !== 'FunctionDeclaration') writeStatement(statement);
  endPart(false);
  return parts;
}
