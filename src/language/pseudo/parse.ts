import type { Problem } from '../problem.ts';
import type { ClassBlock, Item, Name, Parameter, PseudoProgram, Routine } from './ast.ts';
import { expression, typeNote } from './parse-expression.ts';
import { headed, startsDefinition, statementLine } from './parse-statement.ts';
import { Reader } from './reader.ts';
import { Refusal } from './refusal.ts';

export type * from './ast.ts';
export { classesOf, ownAssignments, statementsIn } from './walk.ts';

export type ParsedPseudo =
  { readonly ast: PseudoProgram } | { readonly ast?: undefined; readonly problem: Problem };

/** The tree of a text, or its first mistake. */
export function parsePseudo(text: string): ParsedPseudo {
  try {
    return { ast: program(new Reader(text)) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problemIn(text) };
    throw error;
  }
}

function program(reader: Reader): PseudoProgram {
  const items: Item[] = [];
  if (reader.token.kind === 'end') return { items };
  reader.lines(() => {
    if (startsDefinition(reader, 'class')) items.push(classBlock(reader));
    else if (startsDefinition(reader, 'function', 'method')) items.push(routine(reader));
    else statementLine(reader, items);
  });
  if (reader.nextColumn() >= 0) throw new Refusal('indentation', reader.token);
  return { items };
}

function classBlock(reader: Reader): ClassBlock {
  const first = reader.take();
  const name = reader.name();
  const parent = reader.skip('inherits') ? reader.name() : undefined;
  if (reader.continues && !reader.skip(':')) throw reader.unexpected(parent ? ':' : 'INHERITS');
  const head = reader.spanFrom(first);
  const routines: Routine[] = [];
  if (reader.continues || reader.isIndented()) {
    reader.lines(() => {
      if (reader.is('method', 'constructor')) routines.push(routine(reader, name));
      else if (reader.is('...', '<')) expression(reader);
      else if (!reader.skip('pass')) throw new Refusal('not-a-member', reader.token);
    });
  }
  return { kind: 'class', name, parent, routines, ...head };
}

function routine(reader: Reader, owner?: Name): Routine {
  const first = reader.take();
  const kindInClass = first.key === 'method' ? 'method' : 'constructor';
  const kind = owner ? kindInClass : 'function';
  const name = owner && kind === 'constructor' && reader.is('(') ? owner : reader.name(kind === 'method');
  if (owner && kind === 'constructor' && name.name !== owner.name)
    throw new Refusal('constructor-name', name, { name: owner.name });
  if (!reader.is('(')) throw reader.unexpected('(');
  const parameters = parametersOf(reader);
  const result = reader.skip('->') ? typeNote(reader) : undefined;
  return { kind, name, parameters, result, ...headed(reader, first) };
}

function parametersOf(reader: Reader): Parameter[] {
  const seen = new Set<string>();
  return reader.list(() => {
    if (reader.is('self')) throw new Refusal('self-parameter', reader.token);
    const name = reader.name();
    if (seen.has(name.name)) throw new Refusal('repeated-parameter', name, { name: name.name });
    seen.add(name.name);
    return { name, type: reader.skip(':') ? typeNote(reader) : undefined };
  });
}
