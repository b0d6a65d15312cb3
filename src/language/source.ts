import type { GridMap } from '../../sandbox/program.ts';
import type { Unit } from './compile.ts';

export type Language = 'javascript' | 'pseudo';

export interface SupportFile {
  readonly name: string;
  readonly text: string;
}

/** A program as its author wrote it. */
export interface Source {
  readonly text: string;
  /** JavaScript when left out. */
  readonly language?: Language;
  /** Files that a lesson loads before the program, in this order. */
  readonly support?: readonly SupportFile[];
  /** It goes wherever the text goes, so that every replay of a run has the map that the run had. */
  readonly map?: GridMap;
  /** The task is only to define functions, so a run that shows nothing is no mistake. */
  readonly onlyDefines?: boolean;
  /** Library calls that the program does not get, because its task is to write them. */
  readonly withheld?: readonly string[];
}

/** Only pseudo-code is compiled to another text than its author wrote. */
export function isPseudoUnit({ js, lines }: Pick<Unit, 'js' | 'lines'>): boolean {
  return js !== lines.text;
}

export function isPseudoFile(name: string): boolean {
  return /\.pseudo$/i.test(name);
}

/** The program with its supporting files above it. Nothing where they are in another language. */
export function asOneText({ text, language, support = [] }: Source): string | undefined {
  const isPseudo = language === 'pseudo';
  if (support.some(({ name }) => isPseudoFile(name) !== isPseudo)) return undefined;
  const comment = isPseudo ? '#' : '//';
  return [...support.map((file) => `${comment} ${file.name}\n${file.text.trimEnd()}\n`), text].join('\n');
}

/** Whether the text looks as if it calls one of these. Nothing is parsed, so a comment counts too. */
export function mentions({ text, support = [] }: Source, names: readonly string[]): boolean {
  const pattern = new RegExp(`\\b(${names.join('|')})\\s*\\(`);
  return [text, ...support.map((file) => file.text)].some((code) => pattern.test(code));
}

/** Finds any of the names as a whole word, whether it is called or only handed on. */
export function anyWord(names: readonly string[]): RegExp {
  return new RegExp(`\\b(${names.join('|')})\\b`);
}
