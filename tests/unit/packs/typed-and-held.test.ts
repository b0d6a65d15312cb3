import { expect, test } from 'vitest';
import {
  checksOfMoment,
  randomParts,
  trialOf,
  withRandomCheck,
} from '../../../src/features/studio/model/demonstration.ts';
import { readPack } from '../../../src/steps/read-pack.ts';
import { judge, onePack } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';
import { playOnce } from '../../../src/packs/judging/play-once.ts';
import { compile } from '../../../src/language/compile.ts';

function demonstrated(text, inputs, lines, clock = 0) {
  const moment = { source: { text }, inputs, clock, hasEnded: clock === 0, rows: ['.'] };
  const [check] = checksOfMoment(onePack({}), { ...moment, wordsIn: () => ({ caption: '', lines }) });
  return { check, exercise: trialOf({ text }, check) };
}

test('a demonstration types its lines again, and a failure has them', async () => {
  const text = 'Scrie(Citeste() + Citeste())';
  const typed = ['2,5', '4'].map((line) => ({ kind: 'line', text: line, at: 0 }));
  const { check, exercise } = demonstrated(text, typed, ['6.5']);
  expect(check.lines).toEqual(['2,5', '4']);
  expect((await judge(exercise, text)).passed).toBe(true);
  expect(JSON.stringify(await judge(exercise, 'Scrie(prompt() + prompt())'))).toContain(
    '"lines":["2,5","4"]',
  );
});

test('a line written as a number is read as it was written', async () => {
  const text = 'Scrie(prompt())';
  const exercise = trialOf({ text }, { kind: 'play', title: 'a', lines: [7], console: ['7'] });
  expect((await judge(exercise, text)).passed).toBe(true);
});

test.each([
  { kind: 'play', console: ['7'] },
  { kind: 'same', compare: ['console'] },
])('a $kind check says when a line is missing because the program reads too often', async (check) => {
  const exercise = trialOf({ text: 'Scrie(Citeste())' }, { title: 'a', lines: ['7'], ...check });
  const told = async (text) => (await judge(exercise, text)).message;
  expect(await told('Citeste(); Scrie(Citeste())')).toMatch(/is missing.*read too many times/);
  expect(await told('Citeste()')).toMatch(/is missing: “7”\.$/);
  expect((await judge(exercise, 'while (true) Scrie(Citeste())')).passed).toBe(true);
});

test('a demonstration holds its keys for as long as the teacher did', async () => {
  const text = `Animeaza(() => { if (TastaTinuta('a')) Scrie('held') }, 100)`;
  const inputs = [
    { kind: 'key', key: 'a', isHeld: true, at: 50 },
    { kind: 'release', key: 'a', at: 250 },
  ];
  const { check, exercise } = demonstrated(text, inputs, ['held', 'held'], 400);
  expect(check.keys).toBe('<wait 50><+a><wait 200><-a><wait 150>');
  expect((await judge(exercise, text)).passed).toBe(true);
  expect((await judge(exercise, `AscultaTaste(() => Scrie('held'))`)).passed).toBe(false);
  expect(randomParts({ text }, ['a'])).toBe('<+a><-a><wait 137>');
});

test('with no waits, a held key stays down until the program has settled', async () => {
  const text = `let x = 1; while (true) { if (TastaTinuta('d') && x < 5) Mesaj(++x); Pauza(50) }`;
  const seen = await playOnce({ sandbox }, compile({ text }).compiled, { keys: '<+d><-d>', seed: 1 });
  expect(seen.map(({ caption }) => caption)).toEqual(['', '5', '5']);
});

test('a `same` check types its lines in every game, and a failure has them', async () => {
  const game = (step) => `let x = Citeste('Start?');
    AscultaTaste(() => { x += ${step}; Aprinde(x, Citeste('Row?')); });`;
  const check = { kind: 'same', title: 'a', keys: ['a', 'ab', 'ac'], lines: ['2', '5', '7'] };
  const exercise = trialOf({ text: game('1') }, check);
  expect((await judge(exercise, game('2 - 1'))).passed).toBe(true);
  const verdict = await judge(exercise, game('x === 3 ? 2 : 1'));
  expect(verdict.passed).toBe(false);
  expect(JSON.stringify(verdict)).toContain('"lines":["2","5","7"]');
});

test('a random check types what the teacher typed, in a format that has lines', () => {
  const before = onePack({});
  const yaml = Object.keys(before).find((path) => path.endsWith('step.yaml'));
  const files = withRandomCheck(before, yaml, 'ad', ['Ana', '7']);
  const { pack, issues } = readPack(files);
  expect(pack?.steps[0].checks.at(-1), JSON.stringify(issues)).toMatchObject({
    kind: 'same',
    lines: ['Ana', '7'],
  });
});
