import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addsProgress, mergeProgress } from '../../../src/platform/storage/merge-progress.ts';
import { exportWorkFile, importWorkFile, parseWorkFile } from '../../../src/platform/transfer/work-file.ts';
import { scratchStore } from '../../../src/platform/storage/store.ts';

const small = fc.nat(2);
const content = fc.record({ source: fc.constantFrom('a', 'b') });
const pass = fc.record(
  {
    at: small,
    content,
    project: content,
    locale: fc.constantFrom('ro', 'fr'),
    checks: fc.constantFrom('00000001', '00000002'),
    checkedAt: small,
    holds: fc.boolean(),
  },
  { requiredKeys: ['at', 'locale', 'checks', 'checkedAt', 'holds'] },
);
const starts = fc
  .uniqueArray(fc.nat(99), { maxLength: 50, size: 'max' })
  .map((numbers) => numbers.map((number) => String(number).padStart(8, '0')).sort());
const progress = fc.record(
  {
    id: fc.constant('p/s'),
    visitedAt: small,
    passedAt: small,
    pass,
    starts,
    hintsShown: small,
    solutionSeen: fc.boolean(),
  },
  { requiredKeys: ['id', 'visitedAt', 'hintsShown', 'solutionSeen'] },
);

it('merges progress to the same result in any order, however often', () => {
  const property = fc.property(progress, progress, progress, (a, b, c) => {
    const both = mergeProgress(a, b);
    expect(mergeProgress(b, a)).toEqual(both);
    expect(mergeProgress(both, b)).toEqual(both);
    expect(mergeProgress(both, c)).toEqual(mergeProgress(a, mergeProgress(b, c)));
    expect(addsProgress(both, b)).toBe(false);
    if (!addsProgress(a, b)) expect(both).toEqual(a);
  });
  fc.assert(property, { seed: 14, numRuns: 500 });
});

it('carries the text that passed in a work file, and an older text checked later does not displace it', async () => {
  const passOf = (source, at, checkedAt) =>
    ({ at, content: { source }, locale: 'ro', checks: '00000001', checkedAt, holds: true }) as const;
  const [home, school] = [scratchStore(), scratchStore()];
  await home.updateProgress('p/s', { passedAt: 5, pass: passOf('new', 5, 5), starts: ['0000000b'] });
  await school.updateProgress('p/s', { passedAt: 1, pass: passOf('old', 1, 1), starts: ['0000000a'] });
  await importWorkFile(school, await parseWorkFile(await exportWorkFile(home, 'Ana')));
  expect(await school.updateProgress('p/s', { pass: passOf('old', 1, 9) })).toMatchObject({
    passedAt: 1,
    pass: passOf('new', 5, 5),
    starts: ['0000000a', '0000000b'],
  });
});
