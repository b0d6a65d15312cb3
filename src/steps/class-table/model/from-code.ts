import { classDifferenceText as text } from '../words/classes-code.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { classesOf, ownAssignments, parsePseudo } from '../../../language/pseudo/parse.ts';
import type { ClassBlock, Expression, Routine } from '../../../language/pseudo/parse.ts';
import { fieldsOf } from './code-names.ts';
import { readTable } from './read-table.ts';
import { classNamed, lineageOf, namedRows } from './relations.ts';
import { EMPTY_CLASS, EMPTY_TABLE, type ClassRow, type ClassTable, type Method } from './table.ts';
import { plainName } from './words.ts';

/** Empty where the value does not show its type. */
function typeOf(value: Expression | undefined, routine: Routine, classes: ReadonlySet<string>): string {
  switch (value?.kind) {
    case 'literal':
      if (typeof value.value === 'number') return Number.isInteger(value.value) ? 'Entier' : 'Réel';
      if (value.value === null) return '';
      return typeof value.value === 'string' ? 'Texte' : 'Booléen';
    case 'name':
      return routine.parameters.find(({ name }) => name.name === value.name)?.type?.text ?? '';
    case 'call':
      return value.callee.kind === 'name' && classes.has(value.callee.name) ? value.callee.name : '';
    case 'sequence':
    case 'set': {
      const element = typeOf(value.items[0], routine, classes);
      return element && (value.kind === 'set' ? `{${element}}` : `[${element}]`);
    }
    default:
      return '';
  }
}

function rowOf(name: string, blocks: readonly ClassBlock[], classes: ReadonlySet<string>): ClassRow {
  const types = new Map<string, string>();
  const methods = new Map<string, Method>();
  for (const routine of blocks.flatMap(({ routines }) => routines)) {
    for (const { target, assignment } of ownAssignments(routine)) {
      const { targets, values, type } = assignment;
      const value = targets.length === values.length ? values[targets.indexOf(target)] : undefined;
      types.set(
        target.name.name,
        type?.text ?? (types.get(target.name.name) || typeOf(value, routine, classes)),
      );
    }
    if (routine.kind !== 'method') continue;
    const parameters = routine.parameters.map((one) => ({ name: one.name.name, type: one.type?.text ?? '' }));
    methods.set(routine.name.name, {
      name: routine.name.name,
      parameters,
      result: routine.result?.text ?? '',
    });
  }
  const parent = blocks.find((block) => block.parent)?.parent?.name ?? '';
  const attributes = [...types].map(([attribute, type]) => ({ name: attribute, type }));
  return { ...EMPTY_CLASS, name, parent, attributes, methods: [...methods.values()] };
}

/** The classes that pseudo-code defines, or nothing if it has a mistake of syntax. */
export function tableOfCode(source: string): ClassTable | undefined {
  const { ast } = parsePseudo(source);
  if (!ast) return undefined;
  const blocks = new Map<string, ClassBlock[]>();
  for (const block of classesOf(ast))
    blocks.set(block.name.name, [...(blocks.get(block.name.name) ?? []), block]);
  const names = new Set(blocks.keys());
  const table = readTable({
    ...EMPTY_TABLE,
    classes: [...blocks].map(([name, own]) => rowOf(name, own, names)),
  });
  const withoutInherited = (row: ClassRow): ClassRow => {
    const inherited = lineageOf(table, row)
      .slice(1)
      .flatMap(({ attributes }) => attributes);
    return {
      ...row,
      attributes: row.attributes.filter(({ name }) => !inherited.some((other) => other.name === name)),
    };
  };
  return { ...table, classes: table.classes.map(withoutInherited) };
}

function parentKey(table: ClassTable, { parent }: ClassRow): string {
  return plainName(classNamed(table, parent)?.name ?? parent);
}

/** What `table` has and `other` lacks. A member may be inherited there. */
function onlyIn(table: ClassTable, other: ClassTable): Phrase[] {
  return namedRows(table).flatMap((row) => {
    const { name, parent } = row;
    const twin = classNamed(other, name);
    if (!twin) return row.sure ? phrase(text.class, { name }) : [];
    const lineage = lineageOf(other, twin);
    const fields = new Set(lineage.flatMap(fieldsOf).map((field) => plainName(field.name)));
    const keyOf = (method: Method): string => `${plainName(method.name)} ${method.parameters.length}`;
    const methods = new Set(lineage.flatMap((one) => one.methods.map(keyOf)));
    return [
      ...(parent && parentKey(table, row) !== parentKey(other, twin)
        ? [phrase(text.parent, { name, parent })]
        : []),
      ...fieldsOf(row)
        .filter((field) => !fields.has(plainName(field.name)))
        .map((field) => phrase(text.attribute, { name, member: field.name })),
      ...row.methods
        .filter((method) => !methods.has(keyOf(method)))
        .map((method) =>
          phrase(text.method, {
            name,
            member: `${method.name}(${method.parameters.map((one) => one.name || one.type).join(', ')})`,
          }),
        ),
    ];
  });
}

/** Types are not compared, as code need not state them. A class marked "maybe" need not be written. */
export function differences(
  table: ClassTable,
  codeTable: ClassTable,
): { onlyInTable: Phrase[]; onlyInCode: Phrase[] } {
  return { onlyInTable: onlyIn(table, codeTable), onlyInCode: onlyIn(codeTable, table) };
}
