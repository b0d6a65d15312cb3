import { LIMITS } from './limits.ts';

/** Semitones above `do`. */
const STEPS = new Map(Object.entries({ do: 0, re: 2, mi: 4, fa: 5, sol: 7, la: 9, si: 11 }));
const NAMED_NOTE = /^([a-z]+)(#?)([0-8]?)$/;
const REST = '-';

export const DEFAULT_NOTE_MS = 250;

/** The pitch of a note, given in hertz or by its name, such as `fa#5`. Nothing for any other value. */
export function hertzOf(note: unknown): number | undefined {
  if (typeof note === 'number') return note >= 1 && note <= LIMITS.hertz ? note : undefined;
  if (typeof note !== 'string') return undefined;
  // French writes `ré`.
  const [, name = '', sharp, octave] = NAMED_NOTE.exec(note.trim().toLowerCase().replace('é', 'e')) ?? [];
  const step = STEPS.get(name);
  if (step === undefined) return undefined;
  const aboveLa4 = step + (sharp ? 1 : 0) - 9 + 12 * (Number(octave || 4) - 4);
  return Math.round(44_000 * 2 ** (aboveLa4 / 12)) / 100;
}

export function wordsOfMelody(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** 0 for a rest. */
export function hertzInMelody(word: string): number | undefined {
  return word === REST ? 0 : hertzOf(/^\d+(\.\d+)?$/.test(word) ? Number(word) : word);
}

/** The pitches of a melody. Nothing when it is too long, or has a word that is no note. */
export function readMelody(text: string): number[] | undefined {
  const words = wordsOfMelody(text);
  if (words.length > LIMITS.melodyNotes) return undefined;
  const notes = words.map(hertzInMelody);
  return notes.includes(undefined) ? undefined : (notes as number[]);
}
