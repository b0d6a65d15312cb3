import { expect, test } from 'vitest';
import {
  nameBlanker,
  recordingWithout,
  withEachText,
} from '../../../src/features/classroom/room/projector/without-names.ts';

test.each([
  ['Ștefan Pop', '// Făcut de stefan POP', '// Făcut de ___ ____'],
  ['Ana-Maria', "Mesaj('Bravo,\\nAna!'); // banana, Mariana", "Mesaj('Bravo,\\n___!'); // banana, Mariana"],
  ['Ana', 'let scorAna = 0, ana_2 = scorAna;', 'let scor___ = 0, _____2 = scor___;'],
  ['Max Pop', 'Math.max(a.pop()); // max.pop@school', 'Math.max(a.pop()); // ___.____@school'],
  ['Roșu Ion', 'Aprinde(1, 1, ROSU); // Rosu', 'Aprinde(1, 1, ROSU); // ___'],
  ['Léa de Vries', '// de Lea', '// de ___'],
  [
    'Ava',
    "AprindeImagine(1, 1, [\n'?AVA?',\n'AVA',\n]); Mesaj('AVA')",
    "AprindeImagine(1, 1, [\n'?AVA?',\n'AVA',\n]); Mesaj('___')",
  ],
  ['Ava Ion', "let us = ['AVA', 'ION'];", "let us = ['___', '____'];"],
  [
    'Sol',
    "Melodie('do sol5 -'); Sunet('sol'); Mesaj('Sol');",
    "Melodie('do sol5 -'); Sunet('sol'); Mesaj('___');",
  ],
  ['Else Jos', "if (k === 'jos') a(); else b(); // Else Jos", "if (k === 'jos') a(); else b(); // ___ ____"],
])('the name %s is blanked in %s', (name, text, blanked) => {
  expect(nameBlanker([name])(text)).toBe(blanked);
});

test('a name is blanked in the Romanian genitive too', () => {
  const blank = nameBlanker(['Ana', 'Maria', 'Bianca', 'Andreea']);
  for (const name of ['Anei', 'Mariei', 'Biancăi', 'Andreei'])
    expect(blank(`Jocul ${name}`)).toMatch(/^Jocul _+$/);
});

test('every text of a design is blanked, and nothing else', () => {
  const design = { source: '', design: { variables: [{ meaning: 'Ana’s score', size: 3 }] } };
  expect(withEachText(design, nameBlanker(['Ana', ''])).design.variables).toEqual([
    { meaning: '___’s score', size: 3 },
  ]);
});

test('a name that was typed into a game, or kept by it, is blanked too', () => {
  const recording = {
    seed: 1,
    kept: [['best', '{"Ana":7,"by":"ana"}']],
    inputs: [
      { kind: 'line', text: 'Ana', at: 0 },
      { kind: 'key', key: 'a', at: 5 },
    ],
  };
  expect(recordingWithout(recording, nameBlanker(['Ana Line']))).toEqual({
    seed: 1,
    kept: [['best', '{"___":7,"by":"____"}']],
    inputs: [{ kind: 'line', text: '___', at: 0 }, recording.inputs[1]],
  });
});
