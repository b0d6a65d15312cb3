import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokenize } from '../../../src/language/assist/tokens.ts';
import { Lines } from '../../../src/language/lines.ts';
import { pairBrackets } from '../../../src/language/mistakes/broken/brackets.ts';
import { findMistakes } from '../../../src/language/mistakes/find-mistakes.ts';
import { parseJavaScript } from '../../../src/language/parse.ts';
import { applyEdits } from '../../../src/language/problem.ts';
import { RIGHT_PROGRAMS } from './programs.ts';

const SOURCES = RIGHT_PROGRAMS.map(({ source }) => source).filter(
  ({ text }) => text.length > 40 && text.length < 4000,
);
const SIGNS = [...'()[]{},;:.=+-*<>!?&|"\''];

/** A shipped program, with the offset of one of its signs or quotes. */
const signInProgram = fc.tuple(fc.noBias(fc.nat()), fc.noBias(fc.nat())).map(([program, place]) => {
  const source = SOURCES[program % SOURCES.length];
  const tokens = tokenize(source.text).filter(({ type }) => type !== 'comment');
  const signs = tokens.flatMap(({ type, start, end }, index) => {
    if (type === 'string') return [start, end - 1].map((offset) => ({ index, offset }));
    return type === 'sign' ? { index, offset: start + (place % (end - start)) } : [];
  });
  return { source, tokens, ...signs[place % signs.length] };
});

test('of 100 programs that cannot be read for one dropped sign, 95 get a specific message at its place', () => {
  const tally = { broken: 0, explained: 0, restored: 0 };
  for (const { source, tokens, index, offset } of fc.sample(signInProgram, { seed: 19, numRuns: 400 })) {
    const text = applyEdits(source.text, [{ start: offset, end: offset + 1, text: '' }]);
    if (parseJavaScript(text).ast) continue;
    const [{ kind, line, fix }] = findMistakes({ ...source, text });
    // The right place is the line of the sign, of what follows it, or of the bracket that it pairs with.
    const partner = tokens[pairBrackets(tokens).partner.get(index)];
    const lines = [offset, tokens[index + 1]?.start ?? offset, partner?.start ?? offset].map(
      (at) => new Lines(source.text).positionOf(at).line,
    );
    const isExplained = kind !== 'syntax' && kind !== 'wrong-form' && lines.includes(line);
    const bare = (code) => code.replace(/\s/g, '');
    const isRestored = !!fix && bare(applyEdits(text, fix.edits)) === bare(source.text);
    tally.broken++;
    tally.explained += Number(isExplained);
    tally.restored += Number(isRestored);
  }
  expect(tally.broken).toBeGreaterThan(250);
  expect(tally.explained / tally.broken).toBeGreaterThanOrEqual(0.95);
  expect(tally.restored / tally.broken).toBeGreaterThanOrEqual(0.75);
});

test('after one slip in a right program, any fix that is offered leaves fewer problems, and no new kind', () => {
  const slip = fc.record({ length: fc.nat(1), text: fc.constantFrom('', ...SIGNS) });
  let offered = 0;
  const property = fc.property(signInProgram, slip, ({ source, offset }, { length, text: sign }) => {
    const text = applyEdits(source.text, [{ start: offset, end: offset + length, text: sign }]);
    const before = findMistakes({ ...source, text });
    for (const { fix } of before.filter(({ fix }) => fix)) {
      const after = findMistakes({ ...source, text: applyEdits(text, fix.edits) });
      const kinds = before.map((problem) => problem.kind);
      expect(after.length).toBeLessThan(before.length);
      expect(kinds).toEqual(expect.arrayContaining(after.map((problem) => problem.kind)));
      offered++;
    }
  });
  fc.assert(property, { seed: 19, numRuns: 400 });
  expect(offered).toBeGreaterThan(100);
});

test.each([
  ['function colourAt,x) {}\nlet c = 1;\n\nScrie(colourAt(c));', 'would cut a name off from its uses'],
  ['Aprinde(sus jos);', 'would part two unknown words'],
  ['Aprinde(1, 2, ROSU 4);', 'would give the call too many values'],
  ['function f() {}\nascultaTaste(f());', 'would bring a mistake of another kind'],
])('%j gets no fix, since it %s', (text) => {
  expect(findMistakes({ text })).toEqual([expect.not.objectContaining({ fix: expect.anything() })]);
});

test('two unclosed brackets are mended one after the other', () => {
  let text = 'Aprinde(1, 1;\nAprinde(2, 2;';
  for (let fixes = 0; fixes < 2; fixes++) text = applyEdits(text, findMistakes({ text })[0].fix.edits);
  expect(text).toBe('Aprinde(1, 1);\nAprinde(2, 2);');
});

test('a fix is still offered where a second mistake lies further on', () => {
  const text = 'Aprinde(1 2);\nStingeTot();\nlet x = ;';
  expect(applyEdits(text, findMistakes({ text })[0].fix.edits)).toBe(text.replace('1 2', '1, 2'));
});
