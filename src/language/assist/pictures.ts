import { ANY_SIGN, isRowOfSigns } from '../../../sandbox/colours.ts';
import { LIMITS } from '../../../sandbox/limits.ts';
import type { TextEdit } from '../problem.ts';
import { startOfLine, type Span } from './span.ts';
import type { Token } from './tokens.ts';

/** An array of rows of colour signs, from bracket to bracket. */
export interface PictureLiteral extends Span {
  /** All of one width: a short row is filled with points that are left as they are. */
  readonly rows: readonly string[];
  /** Each row as it is written, with its quotes. */
  readonly strings: readonly Token[];
}

const DRAWS_PICTURE = 'AprindeImagine';
const INDENT = '  ';

function literalAt(tokens: readonly Token[], opening: number): PictureLiteral | undefined {
  const strings: Token[] = [];
  let at = opening + 1;
  for (let token = tokens[at]; token?.type === 'string'; token = tokens[at]) {
    if (token.open || !isRowOfSigns(token.text.slice(1, -1))) return undefined;
    strings.push(token);
    if (tokens[++at]?.text !== ',') break;
    at++;
  }
  const [first, last] = [tokens[opening], tokens[at]];
  if (!first || last?.text !== ']' || strings.length > LIMITS.screenSide) return undefined;
  const width = Math.max(...strings.map(({ text }) => text.length - 2));
  if (width > LIMITS.screenSide) return undefined;
  const rows = strings.map(({ text }) => text.slice(1, -1).padEnd(width, ANY_SIGN));
  return { start: first.start, end: last.end, rows, strings };
}

/** Where the last argument of each `AprindeImagine` starts, as an index of `tokens`. */
function pictureArguments(tokens: readonly Token[]): number[] {
  const found: number[] = [];
  const open: { drawsPicture: boolean; commas: number }[] = [];
  for (const [index, { type, text }] of tokens.entries()) {
    const inner = open.at(-1);
    if (type !== 'sign') continue;
    if ('([{'.includes(text))
      open.push({ drawsPicture: tokens[index - 1]?.text === DRAWS_PICTURE, commas: 0 });
    else if (')]}'.includes(text)) open.pop();
    else if (text === ',' && inner?.drawsPicture && ++inner.commas === 2) found.push(index + 1);
  }
  return found;
}

/**
 * The pictures among tokens that have no comments. An array that is given to `AprindeImagine`, as it is or by its
 * name, is one whatever its size. Any other must look like one, so that a list of letters does not pass for it.
 */
export function findPictures(tokens: readonly Token[]): PictureLiteral[] {
  const given = new Set(pictureArguments(tokens));
  const givenNames = new Set(
    [...given].filter((index) => tokens[index + 1]?.text === ')').map((index) => tokens[index]?.text),
  );
  return tokens.flatMap(({ text }, index) => {
    const literal = text === '[' && literalAt(tokens, index);
    if (!literal) return [];
    const { rows, strings } = literal;
    const isNamed = tokens[index - 1]?.text === '=' && givenNames.has(tokens[index - 2]?.text);
    const isEven = strings.every((row) => row.text.length === strings[0]?.text.length);
    const looksLikeOne = (rows[0]?.length ?? 0) > 1 && (given.size > 0 || (rows.length > 1 && isEven));
    return given.has(index) || isNamed || looksLikeOne ? [literal] : [];
  });
}

function indentAt(source: string, offset: number): string {
  return /^[ \t]*/.exec(source.slice(startOfLine(source, offset), offset))?.[0] ?? '';
}

/** A new picture, a row to a line, for a place whose line has this indentation. */
export function pictureCode(rows: readonly string[], indent = '', quote = "'"): string {
  const step = indent.includes('\t') ? '\t' : INDENT;
  return `[\n${rows.map((row) => indent + step + quote + row + quote).join(',\n')}\n${indent}]`;
}

/** Gives a picture other rows. Its quotes, its layout and the comments among the rows that stay are kept. */
export function repaintEdits(source: string, picture: PictureLiteral, rows: readonly string[]): TextEdit[] {
  const { start, end, strings } = picture;
  const last = strings.at(-1);
  if (!last) {
    const quote = source.split('"').length > source.split("'").length ? '"' : "'";
    return [{ start, end, text: pictureCode(rows, indentAt(source, start), quote) }];
  }
  const edits = strings.flatMap((old, index) => {
    const text = rows[index];
    const isKept = text === undefined || text === old.text.slice(1, -1);
    return isKept ? [] : [{ start: old.start + 1, end: old.end - 1, text }];
  });
  const beforeLast = source.slice(startOfLine(source, last.start), last.start);
  const separator = beforeLast.trim() === '' ? `,\n${beforeLast}` : ', ';
  const quote = last.text.charAt(0);
  const added = rows.slice(strings.length).map((row) => separator + quote + row + quote);
  if (rows.length !== strings.length)
    edits.push({ start: (strings[rows.length - 1] ?? last).end, end: last.end, text: added.join('') });
  return edits;
}
