import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseKeyScript } from '../../../sandbox/key-script.ts';
import { screenToRows } from '../../../sandbox/screen.ts';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import { DebugSession } from '../../../src/runs/debug/debug-session.ts';
import { compile } from '../../../src/language/compile.ts';
import { parseJavaScript } from '../../../src/language/parse.ts';
import { Tracing } from '../../../src/language/trace/tracing.ts';
import { sandbox } from '../support/run.ts';

const simple = fc.constantFrom(
  'n++',
  '++n',
  'n = (n * 7 + 3) % 101',
  'Scrie(n, spy.reads)',
  'Aprinde(1 + (n % 10), Aleator(1, 10), ROSU)',
  'spy.value',
  'var v = n',
  'Pauza(5)',
  'void [n].map((k) => (n += k % 3))',
  'void (() => ({ a: n++ }))().a',
);

const { statement } = fc.letrec((tie) => {
  const one = tie('statement');
  const list = fc
    .tuple(fc.array(one, { maxLength: 3 }), fc.constantFrom('\n', ';\n'))
    .map(([items, gap]) => items.join(gap));
  const of = (parts, write) => fc.tuple(...parts).map((given) => write(...given));
  return {
    statement: fc.oneof(
      { maxDepth: 3 },
      simple,
      of([one], (a) => `if (n % 2) ${a}`),
      of([one, one], (a, b) => `if (n % 3) ${a}\nelse ${b}`),
      of([one], (a) => `for (let i = 0; i < 2; i++) ${a}`),
      of([one], (a) => `for (const item of [1, 2]) ${a}`),
      of([one], (a) => `while (fuel-- > 0 && n % 4) ${a}`),
      of([one], (a) => `do ${a}\nwhile (fuel-- > 0 && n % 2)`),
      of(
        [list, fc.nat()],
        (a, id) =>
          `l${id}: for (let j = 0; j < 2; j++) { for (;;) { if (j) break l${id}\n${a}\ncontinue l${id} } }`,
      ),
      of([list, fc.nat()], (a, id) => `b${id}: { if (n % 2) break b${id}\n${a} }`),
      of([list, list], (a, b) => `switch (n % 3) { case 0: ${a}\ncase 1: break\ndefault: ${b} }`),
      of([list, list], (a, b) => `try { ${a}\nif (n % 2) throw n } catch (e) { n += e } finally { ${b} }`),
      of(
        [list],
        (a) =>
          `{ class A extends Object { x = n++; constructor() { super()\n${a} } static { n++ } get y() { return n++ } } new A().y }`,
      ),
      of([list], (a) => `{ function f(p = n++) { 'x'\n${a}\nreturn\nn = 0 } f() }`),
      of([list], (a) => `{ const g = function* () { yield 1\n${a} }; [...g()] }`),
      of([one], (a) => `with (spy) ${a}`),
    ),
  };
});

const programs = fc
  .tuple(fc.array(statement, { minLength: 2, maxLength: 4 }), statement)
  .map(([main, handler]) =>
    [
      'let n = 1, fuel = 20; const spy = { reads: 0, get value() { return this.reads++ } }',
      ...main,
      `AscultaTaste(() => { ${handler} })`,
      'Scrie(n)',
    ].join('\n'),
  )
  .filter((text) => parseJavaScript(text).ast);

test('a run that is looked into shows the same as the bare source', async () => {
  const recording = { seed: 4, inputs: parseKeyScript('<wait 900>ab').inputs };
  await fc.assert(
    fc.asyncProperty(programs, fc.nat(), async (text, place) => {
      const bare = { scripts: [{ name: 'bare', code: text }], ownNames: [], loopCount: 0 };
      const seen = async (program) => {
        const { screen, log, error } = await sandbox.play(
          program,
          new ScriptedDriver(recording.inputs, 5000),
          recording,
        );
        return [
          screenToRows(screen),
          log.since(Math.max(0, log.total - 200)).map((line) => line.text),
          error,
        ];
      };
      const expected = await seen(bare);
      expect(await seen(compile({ text }).compiled.program)).toEqual(expected);
      expect(await seen(compile({ text }, new Tracing({ text })).compiled.program)).toEqual(expected);

      const session = await DebugSession.start(sandbox, { source: { text }, recording, until: 5000 });
      const { steps, error } = session.timeline;
      const step = place % steps;
      const looked = await session.perform({ go: 'to', step });
      const end = await session.perform({ go: 'to', step: steps });
      expect([screenToRows(end.screen), end.lines, error]).toEqual(expected);
      expect(await session.perform({ go: 'to', step })).toEqual(looked);
      session.replayer.close();
    }),
    { seed: 6, numRuns: 120 },
  );
});
