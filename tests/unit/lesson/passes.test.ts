import { describe, expect, test } from 'vitest';
import { recheckStep } from '../../../src/features/lesson/recheck.ts';
import { ownStartsOf } from '../../../src/features/lesson/own-start.ts';
import { scratchStore } from '../../../src/platform/storage/store.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { grade } from '../../../src/steps/grading.ts';
import { checksFingerprint, hasSameChecks, isSameAnswer, passOf } from '../../../src/steps/passes.ts';
import { onePack, packOf, shippedPack } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';

const judge = { run: (_name, input) => grade(sandbox, input) };
const attempt = (source) => ({ content: { source }, project: { source: '' }, locale: 'en' }) as const;
const printing = (line, step = {}, files = {}) =>
  packOf(onePack({ checks: [{ kind: 'play', console: [line] }], ...step }, files));
const [V1, V2] = [printing('a'), printing('b')];
const [A, B] = ['Scrie("a");', 'Scrie("b");'];

/** Versions are `[source, at]`. The work was last changed at 500. */
async function storeWith(source, progress, versions = []) {
  const store = scratchStore();
  const workId = 'lesson/mine/one';
  await store.merge({
    works: [{ id: workId, name: '', content: { source }, createdAt: 1, updatedAt: 500, revision: 2 }],
    versions: versions.map(([text, at]) => ({
      id: `${at}`,
      workId,
      at,
      reason: 'run',
      content: { source: text },
    })),
    progress: [{ id: 'mine/one', visitedAt: 1, hintsShown: 0, solutionSeen: false, ...progress }],
  });
  return store;
}

const passedWith = (source) => ({ passedAt: 100, pass: passOf(V1, V1.steps[0], attempt(source), 100) });

async function rechecked(store, pack) {
  await recheckStep(store, pack, pack.steps[0], judge, 'en');
  const { pass, passedAt } = await store.getProgress('mine/one');
  expect([passedAt, hasSameChecks(pack, pack.steps[0], pass)]).toEqual([100, true]);
  return [pass.holds, pass.content?.source];
}

describe('the fingerprint of a step’s checks', () => {
  const of = (pack) => checksFingerprint(pack, pack.steps[0], 'en');

  test('ignores wording, the starter and the pack’s version', () => {
    const checks = [{ kind: 'play', console: ['a'], title: 'Other', message: 'Look.' }];
    const files = { 'text.en.md': 'Other.', 'starter.js': '// here' };
    expect(of({ ...printing('a', { title: 'Other', hints: ['Try'], checks }, files), version: 2 })).toBe(
      of(V1),
    );
  });

  test('follows the checks, the solution, its words, the support, the scripts and the map', () => {
    const supported = (text) =>
      packOf({ ...onePack({ checks: [{ kind: 'same' }], support: ['s.js'] }), 's.js': text });
    const scripted = (text) =>
      printing('a', { checks: [{ kind: 'script', file: 'c.js', messages: {} }] }, { 'c.js': text });
    const worded = (word) => printing('a', { words: { word } }, { 'solution.js': 'Scrie("{{word}}");' });
    const packs = [
      V1,
      V2,
      printing('a', {}, { 'solution.js': 'Scrie(1);' }),
      printing('a', { map: ['..', '.#'] }),
    ];
    packs.push(...[supported, scripted, worded].flatMap((make) => [make('x'), make('y')]));
    expect(new Set(packs.map(of)).size).toBe(packs.length);
  });
});

test('an answer of any kind is the same after storing, and differs from the starter', async () => {
  const kinds = new Set();
  for (const id of ['labirint', 'citadelles', 'drumuri']) {
    const pack = await shippedPack(id);
    for (const step of pack.steps) {
      const { solution, starter, project } = exerciseOf(pack, step, 'en');
      const content = step.kind === 'predict' ? { source: '', answer: '7' } : solution;
      const same = (other) => isSameAnswer(step, { content, project }, { content: other, project });
      expect([step.id, same(JSON.parse(JSON.stringify(content))), same(starter)]).toEqual([
        step.id,
        true,
        false,
      ]);
      kinds.add(step.kind);
    }
  }
  expect(kinds.size).toBe(7);
});

describe('a pass that is checked again', () => {
  test('stops holding when a new version refuses it, and holds again under the old', async () => {
    const store = await storeWith(A, passedWith(A));
    expect(await rechecked(store, V2)).toEqual([false, A]);
    expect(await rechecked(store, V1)).toEqual([true, A]);
  });

  test('holds by the text that passed, or else by the latest', async () => {
    const harmless = printing('a', {}, { 'solution.js': A });
    expect(await rechecked(await storeWith('broken(', passedWith(A)), harmless)).toEqual([true, A]);
    expect(await rechecked(await storeWith(B, passedWith(A)), V2)).toEqual([true, B]);
  });

  test('of release 1 finds its text, and stays noted where there is none', async () => {
    const old = { passedAt: 100 };
    const history = [
      [B, 50],
      [A, 90],
      [B, 400],
    ];
    expect(await rechecked(await storeWith(A, old), V1)).toEqual([true, A]);
    expect(await rechecked(await storeWith(B, old, history), V1)).toEqual([true, A]);
    expect(await rechecked(await storeWith(B, old), V1)).toEqual([false, undefined]);
  });
});

test('the next step starts from the text that passed, and offers the latest', async () => {
  const starts = async (...records) => {
    const { passed, latest } = await ownStartsOf(await storeWith(...records), V1, { startFrom: 'one' }, {});
    return [passed?.source, latest?.source];
  };
  const { pass } = passedWith(A);
  expect(await starts(A, passedWith(A))).toEqual([A, undefined]);
  expect(await starts(B, passedWith(A))).toEqual([A, B]);
  expect(await starts(B, { passedAt: 100 }, [[A, 90]])).toEqual([A, B]);
  expect(await starts(A, {})).toEqual([undefined, A]);
  expect(await starts(A, { passedAt: 100, pass: { ...pass, holds: false } })).toEqual([undefined, A]);
});
