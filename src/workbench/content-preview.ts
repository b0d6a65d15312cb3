import { ANY_SIGN, COLOUR_SIGNS } from '../../sandbox/colours.ts';
import { DRAFT_PREFIX, draftField } from '../packs/draft-field.ts';
import type { Content } from '../platform/storage/work.ts';

const LONGEST_PREVIEW = 50_000;
const MOST_PIECES = 1000;

/** Work without a program is shown by the texts in it, one a line. */
function previewOf({ source, design, answer, map }: Content): string {
  return (source || textsIn([design, answer, map]).join('\n')).slice(0, LONGEST_PREVIEW);
}

function isPicture(value: unknown): value is string[] {
  if (!Array.isArray(value) || value.length < 2) return false;
  const signs = new Set<string>([...COLOUR_SIGNS, ANY_SIGN]);
  const isRow = (row: unknown): boolean =>
    typeof row === 'string' &&
    row.length === String(value[0]).length &&
    row.split('').every((sign) => signs.has(sign));
  return value[0] !== '' && value.every(isRow);
}

function piecesIn(value: unknown): (string | string[])[] {
  const rows = typeof value === 'string' ? value.split('\n') : value;
  if (isPicture(rows)) return [rows];
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(piecesIn);
  return textsIn(value).map((text) => text.slice(0, LONGEST_PREVIEW));
}

/** The same, with each painted screen as its rows. */
export function previewPiecesOf(content: Content): (string | string[])[] {
  const pieces = content.source ? [] : piecesIn([content.design, content.answer]);
  return pieces.some(Array.isArray) ? pieces.slice(0, MOST_PIECES) : [previewOf(content)];
}

/** The parts in which two contents of one work differ, each side as a text. For a draft, those are its files. */
export function differingTexts(workId: string, first: Content, second: Content): [string, string] {
  const partsOf = workId.startsWith(DRAFT_PREFIX) ? filesOf : fieldsOf;
  const [left, right] = [partsOf(first), partsOf(second)];
  const names = [...new Set([...left.keys(), ...right.keys()])].filter(
    (name) => JSON.stringify(left.get(name)) !== JSON.stringify(right.get(name)),
  );
  const show = (parts: Parts): string => names.flatMap((name) => textsIn(parts.get(name))).join('\n');
  if (show(left) !== show(right)) return [show(left), show(right)];
  // Only a tick or the like differs, which has no words of its own.
  const spell = (parts: Parts): string =>
    names.map((name) => JSON.stringify(parts.get(name), undefined, 1)).join('\n');
  return [spell(left), spell(right)];
}

type Parts = ReadonlyMap<string, unknown>;

function fieldsOf(content: Content): Parts {
  return new Map(Object.entries(content));
}

function filesOf(content: Content): Parts {
  const files = Object.entries(draftField.read(content));
  return new Map(files.map(([path, text]) => [path, `── ${path} ──\n${text}`]));
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(textsIn);
  return typeof value === 'string' && value ? [value] : [];
}
