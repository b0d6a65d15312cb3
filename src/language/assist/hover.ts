import { isLibraryName } from '../../../sandbox/library.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { describeLibraryCall, parameterList } from './description.ts';
import { excerptAround } from './excerpt.ts';
import { paragraphs } from './markdown.ts';
import type { Span } from './span.ts';
import { indexOfName, tokenize } from './tokens.ts';
import { Vocabulary } from './vocabulary.ts';

export interface Hover extends Span {
  /** Code. */
  readonly signature: string;
  /** Markdown. */
  readonly documentation: string;
}

export function hover(source: string, offset: number, locale: Locale): Hover | undefined {
  const { text, caret, shift } = excerptAround(source, offset);
  const vocabulary = new Vocabulary(text, tokenize(text), locale);
  const index = indexOfName(vocabulary.code, caret);
  const word = vocabulary.code[index];
  const description = word && vocabulary.describe(index);
  if (!description) return undefined;
  const { name, declaredWith, summary, details = '', translation = '' } = description;
  const signature = `${declaredWith ? `${declaredWith} ` : ''}${name}${parameterList(description)}`;
  if (signature === name && !summary && !translation) return undefined;
  return {
    start: word.start + shift,
    end: word.end + shift,
    signature,
    documentation: paragraphs(translation, summary, details),
  };
}

/** In pseudo-code only the library's calls are explained, and without their examples, which are JavaScript. */
export function pseudoHover(source: string, offset: number, locale: Locale): Hover | undefined {
  const lineStart = source.slice(0, offset).lastIndexOf('\n') + 1;
  const [line = ''] = source.slice(lineStart).split('\n', 1);
  for (const { 0: name, index } of line.matchAll(/#.*|"[^"]*"|\.?[\p{L}\p{N}_]+/gu)) {
    const start = lineStart + index;
    const end = start + name.length;
    if (offset < start || offset > end || !isLibraryName(name)) continue;
    const description = describeLibraryCall(name, locale);
    const documentation = paragraphs(description.translation ?? '', description.summary);
    return { start, end, signature: name + parameterList(description), documentation };
  }
  return undefined;
}
