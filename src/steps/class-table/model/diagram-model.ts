import { writeAttribute } from './notation.ts';
import { classNamed, classOfType, namedRows } from './relations.ts';
import type { ClassRow, ClassTable, Method } from './table.ts';
import { shapeOf } from './types.ts';

export interface Box {
  readonly name: string;
  readonly abstract: boolean;
  readonly sure: boolean;
  readonly attributes: readonly string[];
  readonly methods: readonly string[];
  /** Drawn low, as in a diagram of names alone. */
  readonly isCompact?: boolean;
}

/** `from` and `to` are places among the boxes. All that one class holds of another makes one link. */
export interface Link {
  readonly kind: 'inherits' | 'holds';
  readonly from: number;
  readonly to: number;
  readonly labels: readonly string[];
}

export interface Diagram {
  readonly boxes: readonly Box[];
  readonly links: readonly Link[];
}

const LONGEST_LINE = 38;
const MOST_LINES = 14;

function shortLine(text: string): string {
  const letters = [...text.normalize('NFC').trim()];
  return letters.length > LONGEST_LINE ? `${letters.slice(0, LONGEST_LINE - 1).join('')}…` : letters.join('');
}

function shortList(lines: readonly string[]): string[] {
  return (lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '…'] : lines).map(shortLine);
}

function methodLine({ name, parameters, result }: Method): string {
  return `${name}(${parameters.map((parameter) => parameter.name || parameter.type).join(', ')})${result && `: ${result}`}`;
}

function boxOf({ name, abstract, sure, attributes, methods }: ClassRow): Box {
  return {
    name: shortLine(name),
    abstract,
    sure,
    attributes: shortList(attributes.map(writeAttribute)),
    methods: shortList(methods.map(methodLine)),
  };
}

/** An attribute that an association describes too is drawn once, with the association's multiplicity. */
function heldBy({ attributes, associations }: ClassRow): { target: string; label: string }[] {
  const implied = attributes
    .filter(({ name }) => !associations.some((association) => association.name === name))
    .map(({ name, type }) => ({
      name,
      target: type,
      multiplicity: shapeOf(type).many ? '*' : '',
    }));
  return [...associations, ...implied].map(({ name, target, multiplicity }) => ({
    target,
    label: `${name} ${multiplicity}`.trim(),
  }));
}

/** Rows without a name are left out, and so are links to classes that the table lacks. */
export function diagramOf(table: ClassTable): Diagram {
  const rows = namedRows(table);
  const places = new Map<ClassRow | undefined, number>(rows.map((row, place) => [row, place]));
  const links = rows.flatMap((row, from): Link[] => {
    const labelsTo = new Map<number, string[]>();
    for (const { target, label } of heldBy(row)) {
      const to = places.get(classOfType(table, target));
      if (to !== undefined) labelsTo.set(to, [...(labelsTo.get(to) ?? []), label].filter(Boolean));
    }
    const parent = places.get(classNamed(table, row.parent));
    return [
      ...(parent === undefined ? [] : [{ kind: 'inherits', from, to: parent, labels: [] } as const]),
      ...[...labelsTo].map(
        ([to, labels]) => ({ kind: 'holds', from, to, labels: shortList(labels) }) as const,
      ),
    ];
  });
  return { boxes: rows.map(boxOf), links };
}
