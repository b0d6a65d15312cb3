import { phrase } from '../../../platform/i18n/message.ts';
import type { Finding } from '../finding.ts';
import { punctuationText } from '../words/punctuation.ts';
import { slipText } from '../words/slips.ts';
import type { BrokenProgram } from './broken-program.ts';

export const FORMS = {
  class: 'class A { constructor(x) { … } }',
  function: 'function f(a, b) { … }',
  for: 'for (let i = 1; i <= 10; i++) { … }',
  do: 'do { … } while (x < 5);',
  try: 'try { … } catch (e) { … }',
  '?': 'x < 5 ? a : b',
  '=>': '(a, b) => a + b',
};

/** The index of the keyword or sign whose own parts the parser was reading when it stopped. */
function unfinished(program: BrokenProgram): number | undefined {
  const { stop, brackets } = program;
  const opener = brackets.around[stop] ?? -1;
  if (program.textAt(opener - 1) === 'for') return opener - 1;
  const block = program.textAt(stop - 1) === '}' ? (brackets.partner.get(stop - 1) ?? 0) : 0;
  if (program.textAt(block - 1) === 'do') return block - 1;
  return program
    .suspects()
    .findLast(({ token: { text }, index }) =>
      /^(try|=>)$/.test(text)
        ? index === stop
        : index < stop &&
          (/^(class|function|\{)$/.test(text) || (text === '?' && brackets.around[index] === opener)),
    )?.index;
}

/** Where no one change mends a statement, the learner at least sees how it is written. */
export function wrongForm(program: BrokenProgram): Finding | undefined {
  const at = program.tokens[unfinished(program) ?? -1];
  const shape = at && (FORMS as Record<string, string | undefined>)[at.text];
  if (!at || !shape) return undefined;
  const advice = phrase(punctuationText.conditionAdvice, { shape });
  return { kind: 'wrong-form', at, what: phrase(slipText.form, { keyword: at.text }), advice };
}
