import { DEFAULT_SIDE } from '../../../../sandbox/screen.ts';
import { findPictures, pictureCode } from '../../../language/assist/pictures.ts';
import { tokenize, withoutComments } from '../../../language/assist/tokens.ts';
import { sameRows, sizeOf, type Rows } from '../../../packs/painting.ts';
import { SCREEN_PREFIX, usableName, WORD } from './names.ts';

export interface ScreenCode {
  /** To be added at the program's end. Empty when the program has that picture already. */
  readonly text: string;
  /** Where the picture then is, counted from 1. */
  readonly line: number;
}

const lineAt = (source: string, offset: number): number => source.slice(0, offset).split('\n').length;

/** A function that draws a painted screen. It changes nothing until it is called, which `hint` says how to do. */
export function screenCode(
  source: string,
  name: string,
  rows: Rows,
  hint: (call: string) => string,
): ScreenCode {
  const present = findPictures(withoutComments(tokenize(source))).find((other) => sameRows(other.rows, rows));
  if (present) return { text: '', line: lineAt(source, present.start) };
  const drawer = usableName(SCREEN_PREFIX + name.trim(), SCREEN_PREFIX, new Set(source.match(WORD)));
  const { width, height } = sizeOf(rows);
  const lines = [
    `// ${hint(`${drawer}();`)}`,
    `function ${drawer}() {`,
    ...(width === DEFAULT_SIDE && height === DEFAULT_SIDE ? [] : [`  Ecran(${width}, ${height});`]),
    `  AprindeImagine(1, 1, ${pictureCode(rows, '  ')});`,
    '}',
  ];
  const gap = source === '' || source.endsWith('\n\n') ? '' : '\n'.repeat(source.endsWith('\n') ? 1 : 2);
  const text = `${gap}${lines.join('\n')}\n`;
  return { text, line: lineAt(source + text, source.length + text.lastIndexOf('[')) };
}
