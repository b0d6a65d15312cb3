import { describe, expect, test } from 'vitest';
import { CONSOLE_METHODS } from '../../../sandbox/built-ins.ts';
import { compile } from '../../../src/language/compile.ts';
import { testedKeys } from '../../../src/language/tested-keys.ts';
import { examine } from '../../../src/packs/judging/examine.ts';
import { run, sandbox } from '../support/run.ts';

const output = async (source, options = {}) => {
  const report = await run(source, options);
  expect(report.problems).toEqual([]);
  return report.output;
};

describe('structuredClone', () => {
  test.each([
    'const a = { m: [[1], [2]] }, b = structuredClone(a); b.m[0][0] = 9; return [a, b]',
    'const a = { list: [] }; a.list.push(a, a.list); const b = structuredClone(a); return [b !== a, b.list[0] === b, b.list[1] === b.list]',
    'const k = {}, b = structuredClone([new Map([[k, new Set([k])]]), k]); return [b[1] !== k, b[0].get(b[1]).has(b[1])]',
    'const d = new Date(5), b = structuredClone([d, /a/gi, Object(3)]); return [b[0] !== d, b[0] instanceof Date, b[0], String(b[1]), typeof b[2]]',
    'const a = new Int16Array([1, 2, 3]), [b, c] = structuredClone([a, a.subarray(1)]); c[0] = 7; return [[...a], [...b]]',
    'class P { x = 1; f() {} } const b = structuredClone(new P()); return [b, b instanceof P]',
    'const b = structuredClone(Object.assign([1, , 3, ,], { n: 1 })); return [b.length, Object.keys(b)]',
    'const b = structuredClone(new RangeError("no")); return [b instanceof RangeError, b.message]',
    'const b = structuredClone(JSON.parse(\'{"__proto__":{"x":1}}\')); return [b.x, Object.keys(b)]',
    'try { structuredClone({ f() {} }) } catch (error) { return error.name }',
  ])('does as in Node: %s', async (body) => {
    expect(await output(`Scrie(JSON.stringify((() => { ${body} })()))`)).toEqual([
      JSON.stringify(new Function(body)()),
    ]);
  });

  test('copies a long linked list', async () => {
    const source = `let list = null; for (let n = 0; n < 3000; n++) list = { next: list };
      let count = 0; for (let node = structuredClone(list); node; node = node.next) count++; Scrie(count)`;
    expect(await output(source)).toEqual(['3000']);
  });

  test('says what it cannot copy, on the line of the call', async () => {
    const { problems } = await run('const o = { sari() {} };\nstructuredClone(o);');
    expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining('`function sari`') }]);
  });
});

describe('time', () => {
  test('performance.now is the clock of the run', async () => {
    const source = `Scrie(performance.now()); Pauza(250);
      Scrie(performance.now(), performance.timeOrigin + performance.now() === Date.now());
      while (performance.now() < 300) {} Scrie(performance.now())`;
    expect(await output(source)).toEqual(['0', '250 true', '300']);
  });

  test('there are 60 animation frames a second', async () => {
    const source = `let frames = 0;
      function frame(time) { frames++; if (time < 1000) requestAnimationFrame(frame); else Scrie(frames, time) }
      requestAnimationFrame(frame)`;
    expect(await output(source)).toEqual(['60 1000']);
  });

  test('requests share a frame, and one can be cancelled', async () => {
    const source = `requestAnimationFrame((time) => Scrie('a', time)); Pauza(5);
      cancelAnimationFrame(requestAnimationFrame(() => Scrie('never')));
      requestAnimationFrame((time) => Scrie('b', time, performance.now()))`;
    expect(await output(source)).toEqual(['a 17', 'b 17 17']);
  });

  test('a microtask runs in turn with promises, before timers', async () => {
    const source = `setTimeout(() => Scrie(5)); queueMicrotask(() => Scrie(2));
      Promise.resolve().then(() => Scrie(3)); queueMicrotask(() => Scrie(4)); Scrie(1)`;
    expect(await output(source)).toEqual(['1', '2', '3', '4', '5']);
  });

  test.each(['queueMicrotask', 'requestAnimationFrame'])(
    '%s reports a wrong argument, and an error',
    async (call) => {
      expect((await run(`${call}(3)`)).problems).toMatchObject([{ kind: 'argument' }]);
      expect((await run(`${call}(() => {\nthrow 'no' })`)).problems).toMatchObject([{ kind: 'thrown' }]);
    },
  );
});

describe('console', () => {
  test.each([
    ['console.log("%s are %d ani", "Ana", 12.7, "!")', ['Ana are 12 ani !']],
    ['console.warn("%i %f %d %o %O", "7px", "1.5", {}, "a", { b: [1] })', ['7 1.5 NaN "a" {b: [1]}']],
    ['console.error("%cmare%c 5%% %s %x", "color: red", "")', ['mare 5% %s %x']],
    ['console.info("100%% %s"); console.debug(1, "%s", 2); console.log()', ['100%% %s', '1 %s 2', '']],
    ['console.log("%s %s", "%s", "$&")', ['%s $&']],
    ['Scrie("%s %%", 1)', ['%s %% 1']],
    [
      'console.assert(true, "a"); console.assert(0, "n = %d", 2); console.assert()',
      ['Assertion failed: n = 2', 'Assertion failed'],
    ],
    [
      'console.count(); console.count("a"); console.count(); console.countReset(); console.count()',
      ['default: 1', 'a: 1', 'default: 2', 'default: 1'],
    ],
    [
      'console.time("t"); Pauza(30); console.timeLog("t", 1); console.timeEnd("t"); console.timeEnd("t")',
      ['t: 30 ms 1', 't: 30 ms', "Timer 't' does not exist"],
    ],
    [
      'console.group("a"); console.log("b\\nc"); console.groupEnd(); console.groupEnd(); console.dir({ d: 1 })',
      ['a', '  b\n  c', '{d: 1}'],
    ],
    ['console.log(1); console.group(); console.clear(); console.log(2)', ['1', '2']],
    ['function f() { console.trace("x") } function g() { f() } g()', ['Trace: x', '  at f', '  at g']],
    [
      'console.table([{ a: 1 }, { a: "x", b: 22 }])',
      ['(index) | a   | b', '--------+-----+---', '0       | 1   |', '1       | "x" | 22'],
    ],
    [
      'console.table({ p: { a: 1, b: 2 } }, ["b"]); console.table(3)',
      ['(index) | b', '--------+--', 'p       | 2', '3'],
    ],
    ['console.table(new Map([["k", 5]]))', ['(index) | Values', '--------+-------', 'k       | 5']],
    ['const { log } = console; console.log = (text) => log("!" + text); console.log("a")', ['!a']],
  ])('%s', async (source, lines) => expect(await output(source)).toEqual(lines));

  test('has the methods that the editor knows', async () => {
    expect(await output('Scrie(Object.keys(console).join())')).toEqual([CONSOLE_METHODS.join()]);
  });

  test('a table that is too long says so', async () => {
    const lines = await output('console.table(Vector(5000))');
    expect([lines.length, lines.at(-1)]).toEqual([1003, '…       | …']);
  });
});

describe('a key event', () => {
  test("has a browser's codes and methods, and shows as before", async () => {
    const source = `AscultaTaste((ev) => {
      ev.preventDefault(); ev.stopPropagation(); Scrie(ev.key, ev.code, ev.keyCode, ev.which);
      if (ev.code === 'Enter') Scrie(ev) })`;
    expect(await output(source, { keys: '<sus>w7 ?!ș<enter>' })).toEqual([
      'sus ArrowUp 38 38',
      'w KeyW 87 87',
      '7 Digit7 55 55',
      'spatiu Space 32 32',
      '? Slash 191 191',
      '! Digit1 49 49',
      'ș  0 0',
      'enter Enter 13 13',
      '{key: "enter", jucator: 1}',
    ]);
  });

  test('keys tested by their codes get touch keys', () => {
    const text = `AscultaTaste((e) => { if (e.keyCode === 37 || e.code === 'KeyW') f();
      switch (e.which) { case 32: case 49: f() } })`;
    expect(testedKeys([compile({ text }).compiled.main.ast])).toEqual(['stanga', 'w', 'spatiu', '1']);
  });
});

describe("a program's own names", () => {
  const names =
    'structuredClone performance requestAnimationFrame cancelAnimationFrame queueMicrotask console Date';
  test.each([
    'var N = 1',
    'let N = 1',
    'const N = 1',
    'N = 1',
    'function N() {}',
    'class N {}',
    '{ function N() {} }',
  ])('%s wins', async (form) => {
    const own = names.split(' ').map((name) => `${form.replace('N', name)}; Scrie(String(${name}));`);
    const shown = (name) => (form.includes('=') ? '1' : form.replace(/^\{ | \}$/g, '').replace('N', name));
    expect(await output(own.join('\n'))).toEqual(names.split(' ').map(shown));
  });

  test('do not disturb the built-in functions that are loaded later', async () => {
    const source = `const Map = [[0]], Set = 1, Number = 2, Symbol = 3, Math = 4, Array = 5, Object = 6, String = 7;
      console.count(); console.log(structuredClone({ Map }), 'a'.localeCompare('B'), 1e3.toLocaleString('ro'));
      Scrie(new Date().toLocaleDateString('fr'))`;
    expect(await output(source)).toEqual(['default: 1', '{Map: [[0]]} -1 1.000', '01/01/2025']);
  });

  test('never uncover the real clock', async () => {
    expect(await output('class Date {} Scrie(new globalThis.Date())')).toEqual(['2025-01-01 12:00:00']);
  });
});

describe.each(['a\0b', '\0', '\ufeffa', 'a\ud83d', '\ud83d\0a', '😀\0\ufffd'])(
  'the text %j stays whole',
  (text) => {
    const literal = JSON.stringify(text);

    test('in the console, the caption and an error', async () => {
      const report = await run(
        `JSON.stringify = null; Scrie(${literal}); Mesaj(${literal}); throw new Error(${literal})`,
      );
      expect(report).toMatchObject({ output: [text], caption: text });
      expect(report.problems[0].details).toContain(text);
    });

    test('in a question, in what the debugger reads, and to and from a check', async () => {
      const seen = [];
      const driver = {
        wait: () => 'end',
        answer(machine, question) {
          seen.push(question.text, question.choices[0], machine.evaluate('text'));
          return 0;
        },
      };
      const probe = {
        code: '(hear) => hear("back", hear("out", text))',
        hear(_machine, _topic, heard) {
          seen.push(heard);
          return heard;
        },
      };
      const { compiled } = compile({ text: `const text = ${literal}; Alege(text, [text])` });
      await sandbox.play(compiled.program, driver, { seed: 1, probe });
      expect(seen).toEqual([text, text, text, text, text]);
      const printer = compile({ text: `Scrie(${literal})` }).compiled;
      expect(JSON.parse((await examine(sandbox, printer, 'return check.console()')).result.json)).toEqual([
        text,
      ]);
    });
  },
);

test('a NUL in the source does not end it', async () => {
  expect(await output('// \0\nScrie("a\0b"); /* \0 */ Scrie(2)')).toEqual(['a\0b', '2']);
});

test('a long line is not cut in the middle of an emoji', async () => {
  expect(await output('Scrie("😀".repeat(6000))')).toEqual([`${'😀'.repeat(4999)}…`]);
});
