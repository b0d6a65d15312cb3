import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { withFormat } from '../../../src/packs/editing/format.ts';
import { proofRequest } from '../../../src/packs/examples.ts';
import { functionsNamed } from '../../../src/steps/code/functions.ts';
import { mutantsOf } from '../../../src/steps/code/mutants.ts';
import { compile } from '../../../src/language/compile.ts';
import { findHoles, proveStep } from '../../../src/steps/grading.ts';
import { readPack } from '../../../src/steps/read-pack.ts';
import { issueLines, LESSONS, onePack, packOf } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';

const packWith = (step, files) => packOf(withFormat(onePack(step, files), 2));
const holesOf = (step, files) => findHoles(sandbox, { pack: packWith(step, files), stepId: 'one' });
const changesOf = (holes) => holes.map(({ line, before, after }) => `${line}: ${before} > ${after}`);
const returning = (name, call, returns) => ({ kind: 'function', name, cases: [{ call, returns }] });

const LARGER = {
  'solution.js': 'function Larger(a, b) {\n  if (a > b) return a;\n  return b;\n}\nAprinde(Larger(3, 1), 1);',
};

test('only the functions that a step teaches are searched', async () => {
  const weak = [returning('Larger', 'Larger(1, 2)', 2)];
  const holes = await holesOf({ teaches: ['Larger'], checks: weak }, LARGER);
  expect(changesOf(holes)).toEqual(['2: if (a > b) return a; > ', '2: return a; > ']);
  const checks = [...weak, returning('Larger', 'Larger(2, 1)', 2)];
  expect(await holesOf({ teaches: ['Larger'], checks }, LARGER)).toEqual([]);
  expect(changesOf(await holesOf({ checks }, LARGER))).toContain('5: 3 > 4');
});

test('the check that closes a hole accepts the colours that the step accepts', async () => {
  const accept = { ROZ: 'VERDE' };
  const solution = "AscultaTaste((ev) => {\n  if (TastaApasata(ev) === 'a') Aprinde(1, 1, ROZ);\n});";
  const files = { 'solution.js': solution };
  const checks = [{ kind: 'same', keys: [''], accept }];
  const holes = await holesOf({ checks }, files);
  expect(holes.length).toBeGreaterThan(0);
  for (const { check } of holes) expect(check).toMatchObject({ kind: 'same', accept });
  expect(await holesOf({ checks: [...checks, ...holes.map(({ check }) => check)] }, files)).toEqual([]);
});

test('a function that the solution lacks is a fault of the step', async () => {
  const pack = packWith({ teaches: ['larger'], checks: [returning('Larger', 'Larger(1, 2)', 2)] }, LARGER);
  expect(issueLines(await proveStep(sandbox, proofRequest(pack, 'one')))).toEqual([
    expect.stringContaining('teaches the function `larger`, but the solution has no function'),
  ]);
});

test('a pack that says what a step teaches needs the second format', () => {
  const files = onePack({ teaches: ['Larger'], checks: [returning('Larger', 'Larger(1, 2)', 2)] }, LARGER);
  expect(issueLines(readPack(files).issues)).toEqual([
    expect.stringContaining('teaches: A pack with this field needs `format: 2`'),
  ]);
});

test.each([
  ['f', 'const f = () => 1;', 'javascript', ['f = () => 1']],
  ['B.f', 'class A { f() {} } class B { f(x) {} }', 'javascript', ['f(x) {}']],
  ['f', 'let f = 1; f();', 'javascript', []],
  [
    'A.é',
    'CLASS A:\n  METHOD e\u0301():\n    if x: y()\nz()',
    'pseudo',
    ['METHOD e\u0301():\n    if x: y()'],
  ],
])('the function %s is found in %j', (name, text, language, found) => {
  expect(functionsNamed(name, text, language).map(({ start, end }) => text.slice(start, end))).toEqual(found);
});

test('a hole in a step of pseudo-code is found by the cards that it shows', async () => {
  const solution = `FUNCTION prix(n):\n  if n > 2: return 9\n  return n\nIHM.montre("Prix", [prix(1), prix(5)])`;
  const files = { 'starter.pseudo': '', 'solution.pseudo': solution };
  const weak = [returning('prix', 'prix(1)', 1)];
  const holes = await holesOf({ teaches: ['prix'], checks: weak }, files);
  expect(changesOf(holes)).toEqual(['2: return 9 > ', '2: 9 > 10', '2: 9 > 8']);
  const checks = [...weak, returning('prix', 'prix(3)', 9)];
  expect(await holesOf({ teaches: ['prix'], checks }, files)).toEqual([]);
});

test('every broken version of a program in pseudo-code is still pseudo-code', () => {
  const text =
    'n = 0\nfor i in 1 à 3:\n  if not (i == 2) and True: n += i\n  else if f(): break\nn match\n  case 1: n = -1';
  const mutants = mutantsOf(text, 'pseudo');
  expect(changesOf(mutants)).toEqual(expect.arrayContaining(['3: and > or', '3: + > -', '4: f() > True']));
  expect(mutants.filter(({ source }) => !compile({ text: source, language: 'pseudo' }).compiled)).toEqual([]);
});

test('a step that uses chance is searched, and no comparison with the solution is offered for it', async () => {
  const solution =
    'function Die() { return Aleator(1, 6); }\nfor (let x = 1; x <= 10; x++) Aprinde(x, Die());';
  const checks = [returning('Die', 'Die() > 0', true)];
  const holes = await holesOf({ teaches: ['Die'], checks }, { 'solution.js': solution });
  expect(holes).toContainEqual(expect.objectContaining({ before: '6', after: '5', check: undefined }));
});

test('a hole that shows only while a key is held is found, and the offered check closes it', async () => {
  const files = {
    'solution.js': "function Frame() { if (TastaTinuta('w')) Aprinde(1, 1); }\nAnimeaza(Frame, 100);",
  };
  const weak = [{ kind: 'same', keys: ['<wait 250>'] }];
  const holes = await holesOf({ teaches: ['Frame'], checks: weak }, files);
  expect(changesOf(holes)).toContain('1: Aprinde(1, 1); > ');
  const closing = { kind: 'same', keys: holes[0].check.keys };
  expect(await holesOf({ teaches: ['Frame'], checks: [...weak, closing] }, files)).toEqual([]);
});

test('a shipped step is open only where the learner chooses the look', () => {
  const open = readdirSync(LESSONS, { recursive: true })
    .filter((path) => path.endsWith('step.yaml') && /^open:/m.test(readFileSync(LESSONS + path, 'utf8')))
    .map((path) => dirname(path));
  expect(open.sort()).toEqual(['arcade/jocul-tau', 'morpion/ton-design']);
});
