import type { Locale } from '../../platform/i18n/locale.ts';
import { parameterList } from './description.ts';
import { excerptAround } from './excerpt.ts';
import { openCall } from './open-call.ts';
import type { Span } from './span.ts';
import { literalAround, tokenize } from './tokens.ts';
import { Vocabulary } from './vocabulary.ts';

export interface ParameterHint {
  readonly signature: string;
  /** Markdown, here and for each parameter. */
  readonly documentation: string;
  /** Each one's place in the signature. */
  readonly parameters: readonly (Span & { readonly documentation: string })[];
  /** The parameter being written. Past the last one when there are too many arguments. */
  readonly active: number;
}

export function parameterHint(source: string, offset: number, locale: Locale): ParameterHint | undefined {
  const { text, caret } = excerptAround(source, offset);
  const tokens = tokenize(text);
  if (literalAround(tokens, caret)?.type === 'comment') return undefined;
  const vocabulary = new Vocabulary(text, tokens, locale);
  const call = openCall(vocabulary.code, caret);
  const callee = call && vocabulary.describe(call.callee);
  if (!call || !callee?.parameters) return undefined;

  let next = `${callee.name}(`.length;
  const parameters = callee.parameters.map(({ label, documentation }) => {
    const start = next;
    next += `${label}, `.length;
    return { start, end: start + label.length, documentation };
  });
  const takesAnyNumber = callee.parameters.at(-1)?.label.startsWith('...');
  return {
    signature: callee.name + parameterList(callee),
    documentation: callee.summary,
    parameters,
    active: takesAnyNumber ? Math.min(call.argument, parameters.length - 1) : call.argument,
  };
}
