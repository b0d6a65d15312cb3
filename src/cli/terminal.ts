import { cliText } from './words/cli.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { translate } from '../platform/i18n/message.ts';
import { problemMessage, type Problem } from '../language/problem.ts';

/** Users' text stays text: a terminal would obey its control characters. */
function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

export function print(text: string): void {
  process.stdout.write(`${harmless(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

export function printJson(value: object): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${JSON.stringify(value).replace(/\p{Cc}/gu, escape)}\n`);
}

/** In the form that editors can follow: `file:line:column: error: message`. */
export function describeProblem(locale: Locale, path: string, problem: Problem): string {
  const { file = path, line, column, severity, details } = problem;
  const headline = `${file}:${line}:${column}: ${cliText[severity][locale]}: ${problemMessage(locale, problem)}`;
  return details ? `${headline}\n  ${translate(locale, cliText.details, { details })}` : headline;
}

export function problemAsJson(locale: Locale, problem: Problem): object {
  const { severity, line, column, file, kind, details } = problem;
  return { severity, line, column, message: problemMessage(locale, problem), kind, file, details };
}
