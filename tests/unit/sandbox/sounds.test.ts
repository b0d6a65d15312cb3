import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../sandbox/limits.ts';
import { tonesUpTo, withCue } from '../../../sandbox/sounds.ts';
import { checksOfMoment, trialOf } from '../../../src/features/studio/model/demonstration.ts';
import { judge, oneExercise, onePack } from '../support/packs.ts';
import { run } from '../support/run.ts';

const heard = async (text, options = {}) =>
  (await run(text, options)).sounds?.map(({ at, hz, ms }) => `${at}:${hz}:${ms}`).join(' ');

describe('a run', () => {
  test.each([
    ['Pauza(100); Sunet(440, 250); Sunet("do", 10)', '100:440:250 100:261.63:10'],
    ['Sunet("la5"); Sunet("FA#3", 5); Sunet("ré", 5)', '0:880:250 0:185:5 0:293.66:5'],
    ['Melodie(" la -  880\\nla3 ", 100)', '0:440:100 200:880:100 300:220:100'],
    ['Melodie("la la la", 100); Pauza(150); Melodie("la5", 20)', '0:440:100 100:440:50 150:880:20'],
    ['Melodie("la la la", 100); Pauza(100); Melodie()', '0:440:100'],
    ['Melodie("la la", 100); Pauza(50); Sunet(50, 9)', '0:440:100 50:50:9 100:440:100'],
    ['Melodie("la la", 100); AscultaTaste(() => {})', '0:440:100 100:440:100'],
    ['Melodie("la la la", 6000)', '0:440:6000 6000:440:6000'],
    ['Melodie("la la la", 100); Pauza(150); oops()', '0:440:100 100:440:100'],
    ['Melodie("la"); Melodie("")', undefined],
  ])('of %s sounds %s', async (text, tones) => {
    expect(await heard(text)).toBe(tones);
  });

  test('of pseudo-code sounds too, and one that only sounds gets no warning', async () => {
    expect(await heard('Sunet("la", 5)\nMelodie("la5", 7)', { language: 'pseudo' })).toBe('0:440:5 0:880:7');
    expect((await run('Sunet("la")')).problems).toEqual([]);
  });

  test('keeps the newest tones of a flood, and the melody under them', () => {
    let log = withCue(undefined, { number: 1, at: 0, notes: [0, 880], ms: 5, isMelody: true });
    for (let number = 2; number <= 110_000; number++)
      log = withCue(log, { number, at: 0, notes: [number], ms: 1, isMelody: false });
    const sounds = tonesUpTo({ sounds: log, clock: 5 });
    expect(sounds.length).toBeGreaterThan(LIMITS.loggedNotes);
    expect(sounds.length).toBeLessThan(2 * LIMITS.loggedNotes);
    expect(sounds.slice(-2).map(({ hz }) => hz)).toEqual([110_000, 880]);
  });

  test.each([
    ['Sunet("C4")', 'a note in quotes'],
    ['Sunet(0)', 'from 1 to 20'],
    ['Sunet("constructor")', 'a note in quotes'],
    ['Sunet("440")', 'without quotes'],
    ['Sunet("do re")', 'use `Melodie`'],
    ['Melodie("do so la")', '`so` is not a note'],
    ['Melodie(["do"])', 'a text of at most 500 notes'],
    ['Melodie("do ".repeat(501))', 'at most 500 notes'],
  ])('explains %s', async (text, words) => {
    expect((await run(text)).problems[0].message).toContain(words);
  });
});

describe('a check', () => {
  const asking = (check) => trialOf({ text: '' }, { kind: 'play', title: 'A check', ...check });
  const onKey = (key) => `AscultaTaste((ev) => { if (TastaApasata(ev) === '${key}') Sunet('do') })`;

  test.each([
    ['Pauza(1000); Sunet(99)', undefined],
    ['Melodie("- - la", 500); AscultaClic(() => {})', undefined],
    ['', 'the program made none'],
    ['Pauza(1101); Sunet(99)', 'between 900 and 1'],
    ['Pauza(800); Sunet(99); Pauza(200); Sunet(99)', 'a sound 800 ms after the start'],
  ])('of a stretch of time judges %s', async (answer, words) => {
    const sounds = [
      { to: 800, silent: true },
      { from: 900, to: 1100 },
    ];
    const { message } = await judge(asking({ keys: '<wait 2000>', sounds }), answer);
    expect(message).toEqual(words && expect.stringContaining(words));
  });

  test('tells the sound of one key from that of the key before, when no time passes', async () => {
    const exercise = asking({ keys: 'ab', sounds: [{ fromPart: 2 }] });
    expect((await judge(exercise, onKey('b'))).passed).toBe(true);
    expect((await judge(exercise, onKey('a'))).code).toBe('no-sound');
  });

  test('that asks for no sound passes an answer that adds some', async () => {
    const solution = 'let x = 0; AscultaTaste(() => Aprinde(++x, 1)); Pauza(50); Aprinde(9, 9);';
    const exercise = oneExercise(
      { checks: [{ kind: 'same', keys: ['aa', 'a<wait 90>a'] }] },
      { 'solution.js': solution },
    );
    expect((await judge(exercise, `Melodie('do re mi fa', 10); ${solution} Sunet(99, 20000)`)).passed).toBe(
      true,
    );
  });

  test('of a script sees the tones so far', async () => {
    const script = `check.press('b'); if (check.sounds()[0]?.hz !== 261.63) check.fail('quiet')`;
    const check = { kind: 'script', file: 'check.js', messages: { quiet: 'Quiet.' } };
    const exercise = oneExercise({ checks: [check] }, { 'check.js': script });
    expect((await judge(exercise, onKey('b'))).passed).toBe(true);
    expect((await judge(exercise, onKey('a'))).message).toBe('Quiet.');
  });

  const demonstrated = (text, moment) => {
    const seen = { source: { text }, inputs: [], rows: ['?'], wordsIn: () => ({ caption: 'Hi', lines: [] }) };
    const [check] = checksOfMoment(onePack({}), { ...seen, ...moment });
    delete check.screen;
    return check;
  };

  test('from a demonstration asks for the sound of the key that made it', async () => {
    const inputs = [...'abc'].map((key, index) => ({ kind: 'key', key, at: 100 * (index + 1) }));
    const exercise = asking(demonstrated(onKey('b'), { inputs, clock: 300, lastSoundAt: 200 }));
    expect((await judge(exercise, `Mesaj('Hi'); ${onKey('b')}`)).passed).toBe(true);
    expect((await judge(exercise, `Mesaj('Hi'); ${onKey('a')}`)).code).toBe('no-sound');
  });

  test('from a demonstration asks for a sound between two marks, and for none that came before', () => {
    const between = (lastSoundAt) =>
      demonstrated('Pauza(1)', { clock: 900, markedBefore: 400, lastSoundAt }).sounds;
    expect(between(600)).toEqual([{ from: 401, to: 900 }]);
    expect(between(400)).toBeUndefined();
  });
});
