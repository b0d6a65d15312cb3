import { describe, expect, test } from 'vitest';
import { withCue } from '../../../sandbox/sounds.ts';
import { readView, viewFor, writeView } from '../../../src/features/online/view.ts';
import { findMelodies } from '../../../src/language/assist/melodies.ts';
import { tokenize, withoutComments } from '../../../src/language/assist/tokens.ts';
import { DebugSession } from '../../../src/runs/debug/debug-session.ts';
import { firstUpdate } from '../../../src/runs/live/first-update.ts';
import { MOST_TONES, readSounding, soundingOf } from '../../../src/runs/live/sounding.ts';
import { Playlist } from '../../../src/workbench/stage/sound/playlist.ts';
import { sandbox } from '../support/run.ts';

const tone = (number, at = 0) => ({ number, at, notes: [100 * number], ms: 100, isMelody: false });
const melody = (number, at = 0) => ({ number, at, notes: [7, 8, 9], ms: 1000, isMelody: true });
const sounding = (clock, cues, replayed = 0) =>
  soundingOf({ sounds: cues.reduce(withCue, undefined), clock }, replayed);

function listener() {
  const time = { now: 0 };
  const playlist = new Playlist(() => time.now);
  const voices = new Set();
  const synthesiser = {
    play({ notes }, elapsed) {
      const voice = { name: `${notes[0]}@${elapsed}` };
      voices.add(voice);
      return () => voices.delete(voice);
    },
  };
  const hear = (sound, isSilent = false) => {
    playlist.follow(sound, isSilent);
    playlist.playOn(isSilent ? undefined : synthesiser);
    return [...voices].map(({ name }) => name);
  };
  return { time, hear };
}

describe('a listener', () => {
  test('plays each tone once, and keeps the time between those that come together', () => {
    const { hear } = listener();
    hear(sounding(0, [tone(1)]));
    expect(hear(sounding(50, [tone(1), tone(2, 10), tone(3, 50)]))).toEqual(['100@0', '200@0', '300@-40']);
  });

  test('plays only the newest of many tones', () => {
    const { hear } = listener();
    const flood = Array.from({ length: 50 }, (_, index) => tone(index + 1));
    hear(sounding(0, flood.slice(0, 25)));
    expect(hear(sounding(0, flood))).toEqual(flood.slice(-MOST_TONES).map(({ notes }) => `${notes[0]}@0`));
  });

  test('hears no tone of an unseen replay, and joins its melody where that has got to', () => {
    expect(listener().hear(sounding(1500, [melody(1), tone(2, 1500)], 2))).toEqual(['7@1500']);
  });

  test('drops the tones that come while it is muted, and gets the melody back', () => {
    const { hear, time } = listener();
    hear(sounding(0, [melody(1)]));
    const later = sounding(900, [melody(1), tone(2, 900)]);
    expect(hear(later, true)).toEqual([]);
    time.now = 1200;
    expect(hear(later)).toEqual(['7@1200']);
  });

  test('hears one melody at a time, and none after it is stopped', () => {
    const { hear } = listener();
    hear(sounding(0, [melody(1)]));
    expect(hear(sounding(5, [melody(1), { ...melody(2, 5), notes: [3] }]))).toEqual(['3@0']);
    expect(hear(sounding(9, [melody(1), { ...melody(3, 9), notes: [] }]))).toEqual([]);
  });
});

test('an online guest gets the sound, and nothing out of bounds from a strange host', () => {
  const sound = sounding(20, [melody(1), tone(2)]);
  expect(readView(writeView(viewFor(2, { ...firstUpdate(), lines: [], sound }))).sound).toEqual(sound);
  const strange = readSounding({ tones: Array(99).fill({ notes: [1e9, 5], ms: -1 }), melody: null });
  expect(strange.tones).toEqual(
    Array(MOST_TONES).fill({ number: 0, at: 0, notes: [0], ms: 1, isMelody: false }),
  );
});

test('the timeline marks the statement that made each sound', async () => {
  const text = `let x = 1;\nSunet('la');\nPauza(5);\nx++;\nMelodie('do re');\nMelodie();`;
  const session = await DebugSession.start(sandbox, { source: { text }, recording: { seed: 1, inputs: [] } });
  const lines = [];
  for (const { step } of session.timeline.sounds)
    lines.push((await session.perform({ go: 'to', step })).place.start.line);
  session.replayer.close();
  expect(lines).toEqual([2, 5]);
});

test.each([
  [`Melodie('la', 90)`, ['1×90']],
  [`const TUNE = "do - mi"; const BEAT = 120; Melodie(TUNE, BEAT)`, ['3×120']],
  [`Melodie(won ? 'do mi' : 'mi do', 2 * x); Sunet('la'); Mesaj('1 - 2')`, ['2×250', '2×250']],
  [`Melodie('do so'); Melodie('- -'); // Melodie('do re')`, []],
  [`Mesaj('si la')`, []],
])('the editor finds the melodies in %s', (text, expected) => {
  const found = findMelodies(withoutComments(tokenize(text)));
  expect(found.map(({ notes, ms }) => `${notes.length}×${ms}`)).toEqual(expected);
});
