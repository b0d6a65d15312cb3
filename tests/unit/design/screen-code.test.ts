import { expect, test } from 'vitest';
import { nameFailure } from '../../../src/steps/design/model/names.ts';
import { screenCode } from '../../../src/steps/design/model/screen-code.ts';
import { run } from '../support/run.ts';

const ROWS = ['P.L', 'Z?M'];
const add = (source, name, rows = ROWS) => screenCode(source, name, rows, (call) => `Write ${call}`);

test('a painted screen becomes a function that draws it, and changes nothing until it is called', async () => {
  const source = 'Aprinde(1, 1) // the last line';
  const program = source + add(source, 'Am câștigat!').text;
  expect((await run(program)).screen).toEqual((await run(source)).screen);
  expect(program).toContain('// Write Ecran_Am_câștigat();');
  expect((await run(`${program}Ecran_Am_câștigat()`)).screen).toEqual(['P.L', 'Z.M']);
});

test('asking twice finds the first copy, and a changed screen replaces nothing', () => {
  const first = add('', 'Start');
  expect(add(first.text, 'Start')).toEqual({ text: '', line: first.line });
  expect(add(first.text, 'Start', ['RR', 'RR']).text).toContain('function Ecran_Start2()');
});

test('a design may keep a name that the library took later', () => {
  expect(['AprindeLinie', 'MARO', 'Sunet'].map((name) => nameFailure(name))).toEqual(
    Array(3).fill(undefined),
  );
  expect(nameFailure('Aprinde').code).toBe('name-of-library');
});
