import { expect, test } from 'vitest';
import { compile } from '../../../src/language/compile.ts';
import { examine } from '../../../src/packs/judging/examine.ts';
import { sandbox } from '../support/run.ts';

const FRAME = "let n = 0; function Frame() { n += TastaTinuta('a') ? 10 : 1; Mesaj(n); }";
const SCRIPT = "check.press('<wait 250><+a><wait 100><-a><wait 100>'); return check.caption();";

function examined(text) {
  return examine(sandbox, compile({ text: FRAME + text }).compiled, SCRIPT, 1, { isAlongside: true });
}

test.each([
  'Animeaza(Frame, 100);',
  'while (true) { Pauza(100); Frame(); }',
  'function Play() { for (;;) { Pauza(100); Frame(); } } Play();',
  'setTimeout(() => { while (true) { Frame(); Pauza(100); } }, 100);',
  'for (let i = 0; i < 4; i++) { Pauza(100); Frame(); }',
])('a script that runs alongside sees the same game in `%s`', async (loop) => {
  expect((await examined(loop)).result.json).toBe('"13"');
});

test('a script may try the functions of a program that waits at a question', async () => {
  const { compiled } = compile({
    text: "function Ask() { return Alege('?', ['a', 'b']); } Ask(); Missing();",
  });
  const script = 'check.answer(() => 1); return Ask();';
  expect((await examine(sandbox, compiled, script, 1, { isAlongside: true })).result.json).toBe('"b"');
});

test.each(["Alege('?', ['a']);", "[1].forEach(() => Alege('?', ['a']));"])(
  'a script that needs the game to go on says that `%s` holds it up',
  async (question) => {
    expect((await examined(`${question} Animeaza(Frame, 100);`)).failure.code).toBe('never-ends');
  },
);

test('an error in the loop is the answer’s', async () => {
  const { failure } = await examined('while (true) { Pauza(100); Missing(); }');
  expect([failure.code.split('/')[0], failure.origin]).toEqual(['stopped', undefined]);
});
