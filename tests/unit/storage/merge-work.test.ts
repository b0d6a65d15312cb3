import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mergeWork, versionsMissingFrom } from '../../../src/platform/storage/merge-work.ts';

const id = 'program/1';
const NOW = 1000;

const version = (source, at, reason = 'run') => ({
  id: `${reason}-${source}-${at}`,
  workId: id,
  at,
  reason,
  content: { source },
});

const copy = (source, fields, versions = []) => ({
  work: { id, name: 'Snake', content: { source }, createdAt: 0, ...fields },
  versions,
});

it.each([
  [
    'the later time, where the histories say nothing',
    copy('wins', { updatedAt: 9, revision: 2 }),
    copy('loses', { updatedAt: 5, revision: 7 }),
  ],
  [
    'the text that came from the other, whatever the clocks say',
    copy('wins', { updatedAt: 5, revision: 3 }, [version('loses', 4)]),
    copy('loses', { updatedAt: 900, revision: 2 }, [version('loses', 4)]),
  ],
  [
    'a text that was typed back to one that had been run',
    copy('wins', { updatedAt: 9, revision: 3 }, [version('wins', 1)]),
    copy('loses', { updatedAt: 5, revision: 2 }, [version('wins', 1)]),
  ],
  [
    'a text that was restored later, while the other copy went on',
    copy('wins', { updatedAt: 9, revision: 3 }, [version('wins', 1), version('between', 9, 'restore')]),
    copy('loses', { updatedAt: 5, revision: 8 }, [version('wins', 1)]),
  ],
])('takes %s', (_title, winner, loser) => {
  const { work, setAside } = mergeWork(winner, loser, NOW);
  expect([work.content.source, setAside?.content.source]).toEqual(['wins', 'loses']);
});

it('takes the name of a release 1 rename, and not its old text', () => {
  const renamed = copy('old', { name: 'Viper', updatedAt: 9, revision: 1 }, [version('old', 1)]);
  const edited = copy('new', { updatedAt: 5, revision: 2 }, [version('old', 1)]);
  expect(mergeWork(edited, renamed, NOW).work).toMatchObject({ name: 'Viper', content: { source: 'new' } });
});

it('gives the same in either order, loses no text, and is not moved by either copy again', () => {
  const small = fc.integer({ min: 0, max: 3 });
  const source = fc.constantFrom('a', 'b', 'c');
  const fields = fc.record({
    name: source,
    updatedAt: small,
    revision: small,
    renamedAt: fc.option(small, { nil: undefined }),
  });
  const anyVersion = fc
    .tuple(source, small, fc.constantFrom('run', 'reset'))
    .map((parts) => version(...parts));
  const anyCopy = fc
    .tuple(source, fields, fc.uniqueArray(anyVersion, { maxLength: 3, selector: (each) => each.id }))
    .map((parts) => copy(...parts));
  const property = fc.property(anyCopy, anyCopy, (first, second) => {
    const merged = mergeWork(first, second, NOW);
    expect(mergeWork(second, first, NOW)).toEqual(merged);
    const { work, setAside } = merged;
    const versions = [...first.versions, ...versionsMissingFrom(first.versions, second.versions)];
    if (setAside) versions.push(setAside);
    const lasting = [work, ...versions.filter(({ reason }) => reason !== 'run')].map(
      ({ content }) => content,
    );
    for (const again of [first, second]) {
      expect(lasting).toContainEqual(again.work.content);
      expect(mergeWork({ work, versions }, again, NOW)).toEqual({ work });
    }
  });
  fc.assert(property, { seed: 20250915, numRuns: 1000 });
});
