import type { Locale } from '../../platform/i18n/locale.ts';
import { parameterList } from './description.ts';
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
  if (signature === name && !summary) return undefined;
  return {
    start: word.start + shift,
    end: word.end + shift,
    signature,
    documentation: paragraphs(translation, summary, details),
  };
}
