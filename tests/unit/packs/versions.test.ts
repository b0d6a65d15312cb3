import { expect, test } from 'vitest';
import { workedPacks } from '../../../src/features/classroom/marking/worked-packs.ts';
import { examplePack } from '../../../src/features/studio/model/example-pack.ts';
import { versionOf } from '../../../src/features/studio/model/new-pack.ts';
import { numberedToGive, stampOf } from '../../../src/features/studio/model/versions.ts';
import { withField } from '../../../src/packs/editing/yaml-edit.ts';
import { packFileName } from '../../../src/packs/pack-file.ts';
import { chooseCopies } from '../../../src/packs/pack-versions.ts';
import { workFile } from '../classroom/classroom.ts';

test.each([
  [[1, 2, 1], 1],
  [[3, 2, 1], 0],
  [[1, 9, 10], 2],
  [[1, 1, 1], 2],
  [[2, 2, 1], 1],
])('of the versions %j, that of source %i is used', (versions, source) => {
  const sources = versions.map((version) => [{ cover: { id: 'a', version } }]);
  const other = { cover: { id: 'b', version: 1 } };
  const chosen = chooseCopies([...sources, [other]]);
  expect(chosen).toHaveLength(2);
  expect(chosen[0]).toBe(sources[source][0]);
});

const edition = (version, title) =>
  withField(
    withField(examplePack('a', 'en'), 'pack.yaml', ['title'], title),
    'pack.yaml',
    ['version'],
    version,
  );

test.each([
  ['a first edition keeps its number', edition(1, 'A'), [], 1],
  ['the same files keep their number', edition(2, 'B'), [edition(1, 'A'), edition(2, 'B')], 2],
  ['changed files get the next', edition(1, 'B'), [edition(1, 'A')], 2],
  ['a number raised by hand stands', edition(5, 'B'), [edition(1, 'A')], 5],
  ['a number lowered by hand does not', edition(1, 'C'), [edition(3, 'B')], 4],
  ['going back to old files is a new version', edition(1, 'A'), [edition(1, 'A'), edition(2, 'B')], 3],
])('giving out: %s', (_, files, given, version) => {
  expect(versionOf(numberedToGive(files, given.map(stampOf)))).toBe(version);
});

test.each([
  [{ en: 'Loops: `for`', fr: 'Boucles' }, 'Loops for v12.aprindepack'],
  ['x'.repeat(300), `${'x'.repeat(60)} v12.aprindepack`],
  [' ', 'garden v12.aprindepack'],
])('a pack file is named by its title and version (%#)', (title, name) => {
  expect(packFileName({ id: 'garden', title, version: 12 }, 'en')).toBe(name);
});

test('a class’s pack is the one that most of them worked on last', async () => {
  const work = (pack, exportedAt) => JSON.parse(workFile('A', { one: 'x' }, { pack, exportedAt }));
  const file = (last) => {
    const newest = work(last, 2_000_000_000_000);
    const works = [...work('september', 1_900_000_000_000).works, ...newest.works];
    return JSON.stringify({ ...newest, works });
  };
  const files = [file('games'), 'damaged', file('loops'), file('loops')].map((text) => ({
    name: 'a.aprinde',
    read: async () => new TextEncoder().encode(text),
  }));
  expect(await workedPacks(files)).toEqual({
    latest: ['loops', 'games'],
    all: new Set(['september', 'loops', 'games']),
  });
});
