import { expect, test } from 'vitest';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { findMistakes } from '../../../src/language/mistakes/find-mistakes.ts';
import { applyEdits, problemMessage } from '../../../src/language/problem.ts';

/** Each row is a program with `‸` at its first mistake, words of the explanation, and the program once fixed. */
export function finds(kind: string, rows: [string, string, string?][]) {
  test.each(rows)(`${kind}: %j`, (marked, words, fixed) => {
    const text = marked.replace('‸', '');
    const before = marked.slice(0, marked.indexOf('‸')).split('\n');
    const [problem] = findMistakes({ text });
    expect(problem).toMatchObject({ kind, line: before.length, column: before.at(-1).length + 1 });
    expect(problemMessage('en', problem)).toContain(words);
    expect(problem.advice).toBeDefined();
    for (const locale of LOCALES) expect(problemMessage(locale, problem)).not.toMatch(/\{\w+\}/);
    expect(problem.fix && applyEdits(text, problem.fix.edits)).toBe(fixed);
    if (fixed) expect(findMistakes({ text: fixed }).map((left) => left.kind)).not.toContain(kind);
  });
}

/** The same, where `«old→new»` marks what the fix changes. */
export function mends(kind: string, rows: [string, string][]) {
  const change = /«([^→]*)→([^»]*)»/g;
  finds(
    kind,
    rows.map(([marked, words]) => {
      const fixed = marked.includes('«') ? marked.replace(change, '$2').replace('‸', '') : undefined;
      return [marked.replace(change, '$1'), words, fixed];
    }),
  );
}

export function accepts(programs: string[]) {
  test.each(programs)('nothing is wrong with %j', (text) => expect(findMistakes({ text })).toEqual([]));
}
