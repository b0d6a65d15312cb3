import { classValueText } from '../words/values.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { CLASS_LIMITS } from './limits.ts';
import { readRow } from './read-table.ts';
import { CLASS_COLUMNS } from './table.ts';
import type { Association, Attribute, ClassColumn, ClassRow, ClassTable, Method } from './table.ts';
import { shapeOf } from './types.ts';
import { meaningOf, wholeNumberOf } from './words.ts';

export type CellColumn = ClassColumn | 'name';

/** Stands in an export for a name that is not yet written, so that its row is not read as part of the class above. */
export const UNNAMED = '?';

export function writeAttribute({ name, type }: Attribute): string {
  return type ? `${name}: ${type}` : name;
}

/** A type may stand alone for a parameter, as in `add(Card)` or `choose([T])`. */
export function isBareType(text: string): boolean {
  return (
    /^\p{Lu}\p{Ll}[\p{L}\d_.·]*$/u.test(text) || (!/[:∈]/.test(text) && shapeOf(text).many !== undefined)
  );
}

function writeParameter(parameter: Attribute): string {
  return !parameter.name && isBareType(parameter.type) ? parameter.type : writeAttribute(parameter);
}

function writeMethod({ name, parameters, result }: Method): string {
  return `${name}(${parameters.map(writeParameter).join(', ')})${result && ` -> ${result}`}`;
}

function writeAssociation({ name, target, multiplicity }: Association): string {
  return [name && `${name} ->`, target, multiplicity].filter(Boolean).join(' ');
}

/** A cell as it is typed, with one member a line. */
export function writeCell(row: ClassRow, column: CellColumn, locale: Locale = 'en'): string {
  switch (column) {
    case 'sure':
      return classValueText[row.sure ? 'yes' : 'maybe'][locale];
    case 'abstract':
      return classValueText[row.abstract ? 'yes' : 'no'][locale];
    case 'ownership':
      return row.ownership && classValueText[row.ownership][locale];
    case 'layer':
      return String(row.layer ?? '');
    case 'examples': {
      const written = row.examples.join('\n');
      // On a single line, a comma would part two examples.
      return row.examples.length === 1 && split(written, ',')[0] !== written ? `${written};` : written;
    }
    case 'attributes':
      return row.attributes.map(writeAttribute).join('\n');
    case 'methods':
      return row.methods.map(writeMethod).join('\n');
    case 'associations':
      return row.associations.map(writeAssociation).join('\n');
    default:
      return row[column];
  }
}

function tidy(text: string): string {
  return text
    .replace(/[\u200B\u2060\uFEFF]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

const DECIMAL_COMMA = /,(?<=(?:^|[^\p{L}\d,])\d+,)(?=\d+(?!,?\d))/gu;

/** Splits at line ends, and at any of `signs` outside brackets. */
function split(text: string, signs: string): string[] {
  return text.split(/[\r\n]+/).flatMap((line) => {
    const parts = [''];
    let depth = 0;
    // The comma of `2,50` parts nothing, but those of `1,2,3` do.
    const decimals = new Set([...line.matchAll(DECIMAL_COMMA)].map(({ index }) => index));
    for (const [index, sign] of line.split('').entries()) {
      if ('([{<'.includes(sign)) depth++;
      else if (')]}>'.includes(sign)) depth = Math.max(0, depth - 1);
      parts.push(
        depth === 0 && signs.includes(sign) && !decimals.has(index) ? '' : `${parts.pop() ?? ''}${sign}`,
      );
    }
    return parts.map(tidy).filter(Boolean);
  });
}

/** Bullets and UML's signs of visibility are no part of a name, and a lone dash means "none". */
export function members(text: string): string[] {
  return split(text.replace(/→|=>|-->/g, '->'), ';,')
    .map((line) => line.replace(/^(?:(?:[+#•*–—/]|-(?!>)) ?)+/, ''))
    .filter(Boolean);
}

function readAttribute(text: string): Attribute {
  const [, name = text, type = ''] = /^(.*?)[:∈](.*)$/.exec(text) ?? /^(.*?)\((.*)\)$/.exec(text) ?? [];
  return { name: name.trim(), type: type.trim() };
}

function readParameter(text: string): Attribute {
  return isBareType(text) ? { name: '', type: text } : readAttribute(text);
}

function readMethod(text: string): Method {
  const [, name = '', list = '', result = ''] =
    /^([^(]*?)(?:\((.*?)\)?)? ?(?:(?:->|(?<=\) ?):)(.*))?$/.exec(text.replace(/^METHOD /, '')) ?? [];
  const [bare = '', type = ''] = name.split(':');
  return {
    name: bare.trim(),
    parameters: split(list, ',;').map(readParameter),
    result: (result || type).trim(),
  };
}

const MULTIPLICITY = String.raw`[\[(]?((?:\d+ ?(?:\.{2,3}|…|-) ?)?(?:\d+|\*|[nN]))[\])]?`;
const AFTER_TARGET = new RegExp(String.raw`(?:^| |(?=[[(*]))${MULTIPLICITY}$`);
const BEFORE_TARGET = new RegExp(`^${MULTIPLICITY} `);

const SEVERAL = /^(?:des|plusieurs|many|several|mai multe) /;
const ONE = /^(?:une?|an?|one|o) /;
/** A verb, perhaps a number, and a class: `oppose 2 Héros`, `contient des Quartiers`. */
const SENTENCE = new RegExp(
  String.raw`^(\p{Ll}[\p{Ll}'’ ]*?) ((?:(?:${MULTIPLICITY}) |${SEVERAL.source.slice(1)}|${ONE.source.slice(1)})?\p{Lu}.*)$`,
  'u',
);

function nameAndLink(text: string): [string, string] {
  const [, name, link = ''] = /^(.*?)(?:->|:) ?(.*)$/.exec(text) ?? [];
  if (name !== undefined) return [name, link];
  const [, verb, object = ''] = (shapeOf(text).many ? null : SENTENCE.exec(text)) ?? [];
  return verb ? [verb, object.replace(SEVERAL, '* ').replace(ONE, '1 ')] : ['', text];
}

/** How a parent is named in words, up to its name. */
export const INHERITS =
  /^(?:(?:h[eé]rite d(?:e |['’] ?)|inherits (?:from )?|extends |[eé]tend |mo[sșş]tene[sșş]te (?:din |de la )?|(?:est une? |is an? )?(?:sous-classe de|subclass of|(?:classe )?fille de|sorte de|kind of) |est une? |is an? |este? (?:un|o) )(?:la classe |the class |clasa )?)+(?=\S)/i;

function readAssociation(text: string): Association {
  const [name, link] = nameAndLink(text);
  const found = AFTER_TARGET.exec(link) ?? BEFORE_TARGET.exec(link);
  const rest = found ? link.slice(0, found.index) + link.slice(found.index + found[0].length) : link;
  const { element, many } = shapeOf(rest);
  const multiplicity = found?.[1]?.replace(/ ?(\.+|…|-) ?/, '..').replace(/n/i, '*') ?? (many ? '*' : '');
  return { name: name.trim(), target: many ? element : rest.trim(), multiplicity };
}

function valueOf(column: CellColumn, text: string): unknown {
  const meaning = meaningOf(text);
  switch (column) {
    case 'sure':
      return meaning !== 'maybe' && meaning !== 'no';
    case 'abstract':
      return meaning === 'yes' || meaning === 'abstract';
    case 'ownership':
      if (meaning === 'yes') return 'shared';
      return meaning === 'no' ? 'owned' : meaning;
    case 'layer':
      return wholeNumberOf(text) ?? Number(/\d+/.exec(text)?.[0]);
    case 'examples':
      return split(text, /[;\n]/.test(text.trim()) ? ';' : ',');
    case 'attributes':
      return members(text).map(readAttribute);
    case 'methods':
      return members(text).map(readMethod);
    case 'associations':
      // French schools write a multiplicity as `0,n`.
      return members(text.replace(/\b([01]),([1n*])(?![\p{L}\d])/gu, '$1..$2')).map(readAssociation);
    case 'parent':
      return tidy(text)
        .replace(INHERITS, '')
        .replace(/^(?:[-–—/]|aucune?|none|n\/a|niciun(?:ul|a))$/i, '');
    default:
      return tidy(text);
  }
}

/** The row with one cell as typed. Any text is taken, and cut to the limits. */
export function readCell(row: ClassRow, column: CellColumn, text: string): ClassRow {
  return readRow({ ...row, [column]: valueOf(column, text.slice(0, CLASS_LIMITS.cell).normalize('NFC')) });
}

export function isFilled(row: ClassRow, column: CellColumn): boolean {
  if (column === 'sure') return !row.sure;
  return column === 'abstract' ? row.abstract : writeCell(row, column).trim() !== '';
}

export function isBlankRow(row: ClassRow): boolean {
  return !isFilled(row, 'name') && !CLASS_COLUMNS.some((column) => isFilled(row, column));
}

/** The columns that are offered, and those that hold anything. */
export function shownColumns({ columns, classes }: ClassTable): ClassColumn[] {
  return CLASS_COLUMNS.filter(
    (column) => columns.includes(column) || classes.some((row) => isFilled(row, column)),
  );
}
