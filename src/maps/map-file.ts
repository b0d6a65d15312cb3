import { mapFileText } from './words/map-files.ts';
import { phrase, type Phrase } from '../platform/i18n/message.ts';
import { UserError } from '../platform/i18n/user-error.ts';
import { FREE, MAP_LIMITS, WALL, type GridMap } from './grid.ts';

/** A fault of a map or scenario file. */
export class MapFileError extends UserError {
  constructor(
    readonly line: number,
    readonly what: Phrase,
  ) {
    super(phrase(mapFileText.onLine, { line, what }));
  }
}

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** The lines that hold anything, without the spaces round them. */
export function linesOf(text: string): Line[] {
  return text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text !== '');
}

type Size = Partial<Record<'width' | 'height', number>>;

function readHeader(lines: readonly Line[]): Size {
  const size: Size = {};
  for (const { number, text } of lines) {
    const [name = '', ...rest] = text.toLowerCase().split(/\s+/);
    const value = rest.join(' ');
    if (name === 'width' || name === 'height') {
      if (!/^\d+$/.test(value) || Number(value) < 1)
        throw new MapFileError(number, phrase(mapFileText.badSize, { name }));
      if (Number(value) > MAP_LIMITS.side) throw tooBig(number);
      size[name] = Number(value);
    } else if (name !== 'type') {
      throw new MapFileError(number, phrase(mapFileText.badHeader, { text: text.slice(0, 30) }));
    }
  }
  return size;
}

function tooBig(line: number): MapFileError {
  return new MapFileError(line, phrase(mapFileText.tooBig, { side: MAP_LIMITS.side }));
}

function readRow({ number, text }: Line, width: number): string {
  const stranger = /[^.GS@OTW#]/iu.exec(text);
  if (stranger) {
    throw new MapFileError(
      number,
      phrase(mapFileText.badSign, { sign: stranger[0], column: stranger.index + 1 }),
    );
  }
  if (text.length !== width)
    throw new MapFileError(number, phrase(mapFileText.badRow, { count: text.length, width }));
  return text.replace(/[GS]/gi, FREE).replace(/[^.]/g, WALL);
}

/** Reads a Moving AI `.map`, or just its rows. */
export function parseMap(text: string): GridMap {
  const lines = linesOf(text);
  const [first] = lines;
  if (!first) throw new MapFileError(1, phrase(mapFileText.empty));
  if (/^version\b/i.test(first.text)) throw new MapFileError(first.number, phrase(mapFileText.isScenario));
  const headerEnd = lines.findIndex((line) => !/^(type|width|height)\b/i.test(line.text));
  const mapLine = lines.slice(0, 10).findIndex((line) => /^map$/i.test(line.text));
  const headerLength = [mapLine, headerEnd].find((index) => index >= 0) ?? lines.length;
  const header = lines.slice(0, headerLength);
  const size = readHeader(header);
  const rows = lines.slice(mapLine >= 0 ? mapLine + 1 : header.length);
  const lastLine = lines.at(-1)?.number ?? 1;
  const [top] = rows;
  if (!top) throw new MapFileError(lastLine, phrase(mapFileText.empty));
  const { width = top.text.length, height = rows.length } = size;
  if (Math.max(width, height) > MAP_LIMITS.side) throw tooBig(rows[MAP_LIMITS.side]?.number ?? top.number);
  const map = rows.slice(0, height).map((row) => readRow(row, width));
  if (rows.length !== height) {
    const what = phrase(mapFileText.badHeight, { count: rows.length, height });
    throw new MapFileError(rows[height]?.number ?? lastLine, what);
  }
  return map;
}
