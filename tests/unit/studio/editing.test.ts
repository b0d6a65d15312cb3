import { expect, test } from 'vitest';
import { say } from '../../../src/platform/i18n/message.ts';
import { examplePack } from '../../../src/features/studio/model/example-pack.ts';
import {
  checksOfMoment,
  trialOf,
  withoutRandomKeys,
  withRandomCheck,
} from '../../../src/features/studio/model/demonstration.ts';
import { faultsOfTexts } from '../../../src/features/studio/model/faults.ts';
import { asCell } from '../../../src/packs/unknown-values.ts';
import { copyOfPack, newPack } from '../../../src/features/studio/model/new-pack.ts';
import { readablePart } from '../../../src/features/studio/model/readable-part.ts';
import { codeStep } from '../../../src/steps/code/kind.ts';
import { freeStep } from '../../../src/steps/free/kind.ts';
import { addStep } from '../../../src/features/studio/model/steps.ts';
import { readField, withField, withItemMoved } from '../../../src/packs/editing/yaml-edit.ts';
import { withFormat } from '../../../src/packs/editing/format.ts';
import { judge, onePack, packOf } from '../support/packs.ts';

const edited = (text, route, value) => withField({ 'a.yaml': text }, 'a.yaml', route, value)['a.yaml'];

test('an edit keeps comments and unknown fields', () => {
  expect(edited('# top\ntitle: One # why\nmine: [1, 2]\n', ['title'], 'Two')).toBe(
    '# top\ntitle: Two # why\nmine: [1, 2]\n',
  );
});

test('a comment moves with its item', () => {
  const files = withItemMoved({ 'a.yaml': 'steps:\n  - a # first\n  - b\n' }, 'a.yaml', ['steps'], 0, 1);
  expect(files['a.yaml']).toBe('steps:\n  - b\n  - a # first\n');
});

test('changing what an alias points to changes only that place', () => {
  expect(edited('a: &x one\nb: *x\n', ['a'], 'two')).toBe('a: two\nb: one\n');
});

test('a file that is not YAML is left as it is', () => {
  expect(edited('title: [\n', ['title'], 'Two')).toBe('title: [\n');
});

test('a file is edited under the name that its author gave it', () => {
  expect(withField({ 'Pack.YAML': 'id: a\n' }, 'pack.yaml', ['id'], 'b')).toEqual({ 'Pack.YAML': 'id: b\n' });
});

test('a copy has an id of its own, and the same steps', () => {
  const copy = packOf(copyOfPack(examplePack('mine', 'en')));
  expect(copy.id).toMatch(/^mine-[0-9a-f]{8}$/);
  expect(copy.steps.map(({ id }) => id)).toEqual(['grass']);
});

test('a pack keeps its place on the path when it is edited, and a copy starts with none', () => {
  const place = { order: 3, level: 'advanced', after: 'labirint' };
  const example = withFormat(examplePack('mine', 'en'), 2);
  const files = withField(example, 'pack.yaml', [], { ...readField(example, 'pack.yaml'), ...place });
  expect(packOf(addStep(withField(files, 'pack.yaml', ['title'], 'Ours'), 'two', freeStep))).toMatchObject(
    place,
  );
  const { order, level, after } = readField(copyOfPack(files), 'pack.yaml');
  expect([order, level, after]).toEqual([undefined, undefined, undefined]);
});

test('turning random keys off and on loses neither written games nor accepted colours', () => {
  const [yaml, accept] = ['one/step.yaml', { ROZ: 'VERDE' }];
  const written = { kind: 'same', title: 'Mine', keys: ['ad'], accept };
  const checksOf = (files) => readField(files, yaml, ['checks']);
  const off = withoutRandomKeys(onePack({ checks: [{ ...written, random: { keys: 'a' } }] }, {}), yaml);
  expect(checksOf(off)).toEqual([written]);
  const on = withRandomCheck(off, yaml, 'd', []);
  expect(checksOf(on)).toEqual([
    written,
    { kind: 'same', title: expect.anything(), random: { keys: 'd' }, accept },
  ]);
  expect(checksOf(withoutRandomKeys(on, yaml))).toEqual([written]);
});

test('an unfinished step is told apart, in plain words, and the others can still be tried', () => {
  const files = addStep(examplePack('mine', 'en'), 'new', codeStep);
  const { pack, faults } = readablePart(files);
  expect(pack.steps.map(({ id }) => id)).toEqual(['grass']);
  expect(
    [...faults, ...faultsOfTexts(files)].map(
      ({ stepId, tab, what }) => `${stepId} ${tab}: ${say('en', what)}`,
    ),
  ).toEqual([
    'new solution: Nothing is checked yet. Mark a moment of the solution, or add a check.',
    'new task: The task is not written yet. (English)',
  ]);
});

function checksOf(text, moment) {
  const files = newPack('ro');
  expect(readField(files, 'pack.yaml', ['languages'])).toEqual(['ro']);
  const rows = [...Array(9).fill('..........'), 'R.........'];
  const wordsIn = () => ({ caption: '', lines: [] });
  return checksOfMoment(files, {
    source: { text },
    inputs: [],
    clock: 900,
    hasEnded: false,
    rows,
    wordsIn,
    ...moment,
  });
}

test('a moment has no waits when the program uses no time', async () => {
  const text = 'AscultaTaste(() => Aprinde(1, 1, ROSU));';
  const [check] = checksOf(text, { inputs: [{ kind: 'key', key: 'sus', at: 700 }] });
  expect(check.keys).toBe('<sus>');
  expect((await judge(trialOf({ text }, check), text)).passed).toBe(true);
});

test('a moment of a drawn map is checked by its words, so that other right maps pass', () => {
  const wordsIn = () => ({ caption: 'No way', lines: [] });
  expect(checksOf('', { wordsIn })[0]).toHaveProperty('screen');
  expect(checksOf('', { wordsIn, isMapAnswer: true })[0]).not.toHaveProperty('screen');
  expect(checksOf('', { isMapAnswer: true })[0]).toHaveProperty('screen');
});

test('a tile is read as people type it', () => {
  for (const typed of [[0, 13], '[0, 13]', '0,13', ' 0 13', '(0; 13)'])
    expect(asCell(typed)).toEqual([0, 13]);
  for (const typed of [undefined, '', '13', '-1, 2', '1.5, 2', [1, 2, 3]])
    expect(asCell(typed)).toBeUndefined();
});

test('a moment in the middle of an animation keeps its time', async () => {
  const text = 'Aprinde(1, 1, ROSU); Pauza(1000); StingeTot();';
  const [timed, untimed] = checksOf(text);
  expect(timed.keys).toBe('<wait 900>');
  expect((await judge(trialOf({ text }, timed), text)).passed).toBe(true);
  expect((await judge(trialOf({ text }, untimed), text)).passed).toBe(false);
});
