import { classFeedbackText as text } from '../words/classes.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { fieldsOf } from './code-names.ts';
import { isBlankRow } from './notation.ts';
import { classNamed, classOfType, lineageOf, mentionedClass, mentionsOf, namedRows } from './relations.ts';
import type { ClassColumn, ClassRow, ClassTable, RemarkKind } from './table.ts';
import { basicTypeOf } from './types.ts';
import { plainName } from './words.ts';

export interface Remark {
  readonly kind: RemarkKind;
  /** An error makes the design meaningless; a warning is worth a second thought. */
  readonly severity: 'error' | 'warning';
  /** The index in `table.classes`. */
  readonly row: number;
  /** Without one, the remark is about the name. */
  readonly column?: ClassColumn;
  readonly what: Phrase;
}

type Review = (row: ClassRow, table: ClassTable) => Pick<Remark, 'column' | 'what'>[];

const duplicates: Review = (row, table) => {
  const { name } = row;
  const key = (given: string): string => plainName(given) || given;
  const isSecond = table.classes.find((other) => key(other.name) === key(name)) !== row;
  const twice = (['attributes', 'methods', 'associations'] as const).flatMap((column) => {
    const names = row[column].map((member) =>
      'target' in member ? `${key(member.name)} ${key(member.target)}` : key(member.name),
    );
    const member = row[column][names.findIndex((one, index) => names.indexOf(one) < index)];
    const shown = member && 'target' in member ? member.name || member.target : member?.name;
    return shown ? [{ column, what: phrase(text.memberTwice, { name, member: shown }) }] : [];
  });
  return [...(isSecond ? [{ what: phrase(text.classTwice, { name }) }] : []), ...twice];
};

const cycles: Review = (row, table) => {
  const lineage = lineageOf(table, row);
  if (classNamed(table, lineage.at(-1)?.parent ?? '') !== row) return [];
  return [
    {
      column: 'parent',
      what: phrase(text.cycle, { path: [...lineage, row].map(({ name }) => name).join(' → ') }),
    },
  ];
};

const unknownTypes: Review = (row, table) =>
  mentionsOf(row).flatMap((mention) => {
    const { column, name: type } = mention;
    const needsClass = column === 'parent' || column === 'associations';
    if (mentionedClass(table, mention) || (!needsClass && basicTypeOf(type))) return [];
    return {
      column,
      what: phrase(needsClass ? text.unknownClass : text.unknownType, { name: row.name, type }),
    };
  });

const repeated: Review = (row, table) => {
  const ancestors = lineageOf(table, row).slice(1);
  const [parent] = ancestors;
  if (!parent) return [];
  const classOf = (type: string): ClassRow | undefined => classOfType(table, type);
  const siblings = namedRows(table).filter((other) => classNamed(table, other.parent) === parent);
  return row.attributes.flatMap(({ name: member, type }) => {
    const key = plainName(member);
    // A child may narrow a type, as from `[Card]` to `[District]`, and that is no repetition.
    const hasIt = ({ attributes }: ClassRow): boolean =>
      attributes.some((other) => plainName(other.name) === key && classOf(other.type) === classOf(type));
    const owner = ancestors.find(hasIt);
    const column = 'attributes';
    if (owner)
      return { column, what: phrase(text.inherited, { name: row.name, member, parent: owner.name }) };
    // What only some of the children have does not belong in the parent.
    if (siblings.length < 2 || siblings[0] !== row || !siblings.every(hasIt)) return [];
    return { column, what: phrase(text.inSiblings, { member, parent: parent.name }) };
  });
};

/** Said of the class in which the two first meet. */
const hiddenMethods: Review = (row, table) => {
  const lineage = lineageOf(table, row);
  const has = (members: readonly { name: string }[], member: string): boolean =>
    members.some(({ name }) => name === member);
  return [...new Set(lineage.flatMap(fieldsOf).map(({ name }) => name))].flatMap((member) => {
    const owner = lineage.find(({ methods }) => has(methods, member));
    if (!owner || (owner !== row && !has(fieldsOf(row), member))) return [];
    const ownColumn = has(row.attributes, member) ? 'attributes' : 'associations';
    const what = phrase(text.hiddenMethod, { name: row.name, member, owner: owner.name });
    return { column: has(fieldsOf(row), member) ? ownColumn : 'methods', what } as const;
  });
};

const layers: Review = (row, table) =>
  mentionsOf(row).flatMap((mention) => {
    const { column } = mention;
    const other = mentionedClass(table, mention);
    if (!row.layer || !other?.layer || other.layer <= row.layer) return [];
    return {
      column,
      what: phrase(text.layer, { name: row.name, layer: row.layer, other: other.name, above: other.layer }),
    };
  });

/** A design is built from the bottom up, so a class that uses others may be unused until a main class ties them together. */
function unusedClasses(table: ClassTable): ClassRow[] {
  const rows = namedRows(table);
  const used = (row: ClassRow): ClassRow[] =>
    mentionsOf(row)
      .flatMap((mention) => (mention.column === 'parent' ? [] : (mentionedClass(table, mention) ?? [])))
      .filter((other) => other !== row);
  const uses = new Map(rows.map((row) => [row, used(row)]));
  const usedBy = (row: ClassRow): ClassRow[] => uses.get(row) ?? [];
  const wanted = new Set([...uses.values()].flat());
  if (wanted.size === 0) return [];
  const reach = (row: ClassRow): number => {
    const reached = new Set([row]);
    for (const one of reached) for (const other of usedBy(one)) reached.add(other);
    return reached.size;
  };
  const [main] = rows
    .filter((row) => usedBy(row).some((other) => usedBy(other).length > 0))
    .sort((a, b) => reach(b) - reach(a));
  const parents = new Set(rows.map(({ parent }) => classNamed(table, parent)));
  return rows.filter(
    (row) =>
      row.sure &&
      row !== main &&
      !row.parent &&
      !parents.has(row) &&
      !wanted.has(row) &&
      (main ?? usedBy(row).length === 0),
  );
}

/** What can be said of any design, whatever its subject. Errors come first. */
export function reviewTable(table: ClassTable): Remark[] {
  const unused = table.columns.includes('associations') ? unusedClasses(table) : [];
  const unnamedRows: Review = (row) =>
    row.name.trim() ? [] : [{ what: phrase(text.unnamed, { row: table.classes.indexOf(row) + 1 }) }];
  const unusedRows: Review = (row) =>
    unused.includes(row) ? [{ what: phrase(text.unused, { name: row.name }) }] : [];
  const reviews: { kind: RemarkKind; severity: Remark['severity']; review: Review }[] = [
    { kind: 'unnamed', severity: 'error', review: unnamedRows },
    { kind: 'duplicate', severity: 'error', review: duplicates },
    { kind: 'cycle', severity: 'error', review: cycles },
    { kind: 'unknownType', severity: 'error', review: unknownTypes },
    { kind: 'repeated', severity: 'warning', review: repeated },
    { kind: 'hiddenMethod', severity: 'warning', review: hiddenMethods },
    { kind: 'layer', severity: 'warning', review: layers },
    { kind: 'unused', severity: 'warning', review: unusedRows },
  ];
  return reviews.flatMap(({ kind, severity, review }) =>
    table.classes.flatMap((row, index) => {
      const isReviewed = kind === 'unnamed' ? !isBlankRow(row) : row.name.trim() !== '';
      return isReviewed
        ? review(row, table).map((remark) => ({ kind, severity, row: index, ...remark }))
        : [];
    }),
  );
}
