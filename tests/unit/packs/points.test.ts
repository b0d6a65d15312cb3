import { describe, expect, test } from 'vitest';
import { say } from '../../../src/platform/i18n/message.ts';
import { forLearner } from '../../../src/packs/hidden.ts';
import { earnedBy, gradeOn, worthOf } from '../../../src/packs/points.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { readPack } from '../../../src/steps/read-pack.ts';
import { issueLines, onePack, packOf } from '../support/packs.ts';
import { inFormat2, jobs } from './test-pack.ts';

const filesOf = (step, files) => inFormat2(onePack(step, files));

async function mark(step, files, source) {
  const pack = packOf(filesOf(step, files));
  const [read] = pack.steps;
  const verdict = await jobs.run('grade', { exercise: exerciseOf(pack, read, 'en'), answer: { source } });
  return { verdict, earned: earnedBy(read, verdict), shown: forLearner(read, verdict) };
}

const doubles = (n, more) => ({ kind: 'play', with: { n }, console: [String(2 * n)], ...more });

describe('points', () => {
  const step = {
    checks: [doubles(1, { points: 0.1 }), doubles(2, { points: 0.2 }), doubles(3), doubles(4, { points: 4 })],
  };

  test.each([
    ['Scrie(2 * n)', 4.3],
    ['Scrie(n > 1 ? 2 * n : 0)', 4.2],
    ['Scrie(n < 3 ? 2 * n : 0)', 0.3],
    ['Scrie(6)', 0],
    ['while (n == 1); Scrie(2 * n)', 4.2],
    ['Scrie(2 * n', 0],
  ])('each check earns its own: %s', async (code, points) => {
    expect((await mark(step, {}, `let n = 0; ${code}`)).earned).toBe(points);
  });

  test('a step whose checks have none is worth 1, all or nothing', async () => {
    const plain = { checks: [doubles(1), doubles(2, { hidden: true })] };
    expect(worthOf(plain)).toBe(1);
    expect((await mark(plain, {}, 'let n = 0; Scrie(2)')).earned).toBe(0);
    expect((await mark(plain, {}, 'let n = 0; Scrie(2 * n)')).earned).toBe(1);
    expect(earnedBy(plain, undefined)).toBe(0);
  });

  const row = {
    checks: [
      { kind: 'same', points: 2 },
      { kind: 'uses', what: 'loop', points: 1 },
    ],
  };
  test.each([
    ['for (let x = 1; x <= 5; x++) Aprinde(x, 1);', 3],
    ['for (let x = 1; x <= 4; x++) Aprinde(x, 1);', 1],
    ['for (let x = 1; x <= 4; x++); Aprinde(1, 1);', 0],
    ['for (;0;); Aprinde(1, 1); Aprinde(2, 1); Aprinde(3, 1); Aprinde(4, 1); Aprinde(5, 1);', 2],
    ['AprindeLinie(1, 1, 5, 1);', 0],
  ])('a loop earns its point in a wrong program, but never when idle: %s', async (code, points) => {
    expect(
      (await mark(row, { 'solution.js': 'for (let x = 1; x <= 5; x++) Aprinde(x, 1);' }, code)).earned,
    ).toBe(points);
  });

  test('a fault of the pack is told even after a failure of the answer', async () => {
    const broken = {
      checks: [doubles(1, { points: 1 }), { kind: 'script', file: 'check.js', messages: {}, points: 1 }],
    };
    const { verdict } = await mark(broken, { 'check.js': 'check.typo();' }, 'let n = 0;');
    expect(verdict.failure.code).toBe('pack-fault');
  });

  test.each([
    [10, 0, 7, 1],
    [10, 7, 7, 10],
    [10, 1, 8, 2.13],
    [10, 1, 3, 4],
    [20, 1, 3, 6.67],
    [100, 1.005, 100, 1.01],
    [20, 9, 7, 20],
  ])('out of %d, %d of %d points make %d', (scale, earned, worth, grade) => {
    expect(gradeOn(scale, earned, worth)).toBe(grade);
  });

  test.each([
    [onePack({ checks: [doubles(1, { points: 1 })] }), /checks\[1\]\.points: .*format/],
    [onePack({ checks: [doubles(1, { hidden: true })] }), /checks\[1\]\.hidden: .*format/],
    [filesOf({ checks: [doubles(1, { points: 0 })] }), /checks\[1\]\.points/],
    [filesOf({ checks: [doubles(1, { points: 'two' })] }), /checks\[1\]\.points: .*number/],
    [filesOf({ points: 2, checks: [doubles(1)] }), / points: A step with checks/],
  ])('a pack that misuses them is told where: %#', (files, words) => {
    expect(issueLines(readPack(files).issues)).toEqual([expect.stringMatching(words)]);
  });
});

describe('a hidden check', () => {
  const hidden = doubles(4321, { hidden: true, title: 'Of 4321', message: 'It is 8642.' });
  const step = {
    checks: [hidden, doubles(1)],
    mistakes: [{ file: 'mistakes/plus.js', message: 'Multiply.' }],
  };
  const files = { 'mistakes/plus.js': 'let n = 0; Scrie(n + 1);' };

  test.each([
    'Scrie(2)',
    'if (n > 1) throw new Error(n); Scrie(2)',
    'if (n > 1) Aprinde(n + 0.5, 1); Scrie(2)',
    'Scrie(n > 1 ? n : 2)',
  ])('shows a learner neither its input nor its result: %s', async (code) => {
    const { verdict, shown } = await mark(step, files, `let n = 0; ${code}`);
    expect(JSON.stringify(verdict)).toContain('4321');
    expect(JSON.stringify(shown)).not.toMatch(/4321|8642/);
    expect(shown).toMatchObject({ passed: false, checks: [false, true], failure: { code: 'hidden-check' } });
  });

  test('gives way to a failure that can be shown', async () => {
    const { shown } = await mark(step, files, 'let n = 0; Scrie(0)');
    expect(shown).toMatchObject({ checksPassed: 1, failure: { code: 'wrong-line' } });
  });

  test('still gives a known mistake its message', async () => {
    const { shown } = await mark(step, files, 'let n = 0; Scrie(1 + n)');
    expect([shown.failure.code, say('en', shown.failure.advice)]).toEqual(['hidden-check', 'Multiply.']);
  });

  test('that is broken is the pack’s fault, and shows none of its code', async () => {
    const script = { checks: [{ kind: 'script', file: 'check.js', messages: {}, hidden: true }] };
    const { shown } = await mark(script, { 'check.js': 'answerIs4321();' }, '');
    expect(shown.failure.code).toBe('pack-fault');
    expect(JSON.stringify(shown)).not.toContain('4321');
  });
});
