import { expect, test } from 'vitest';
import { parseKeyScript } from '../../../sandbox/key-script.ts';
import { MOST_CALLS } from '../../../src/language/trace/tracing.ts';
import { DebugSession } from '../../../src/runs/debug/debug-session.ts';
import { traceRun } from '../../../src/runs/debug/trace-run.ts';
import { lastSent, Outline } from '../../../src/workbench/sequence/outline.ts';
import { SequenceView } from '../../../src/workbench/sequence/view.ts';
import { exercise } from '../citadelles/game.ts';
import { sandbox } from '../support/run.ts';
import { answers, linesOf, runOf, SHOP, traced } from './traced.ts';

const JS = { language: undefined };
const locals = ({ variables }) =>
  variables.filter(({ scope }) => scope === 'local').map(({ name, value }) => `${name} ${value.text}`);

test('creations, calls to the parent and to oneself come with their arguments and results', async () => {
  expect(await linesOf(SHOP)).toEqual([
    'program > marchand: «create» Marchand("Ana")',
    'marchand > marchand: super("Ana")',
    'marchand > Caisse: «create» Caisse()',
    'program > Bob: «create» Personne("Bob")',
    'program > marchand: vend(Bob)',
    'marchand > marchand: prix() → 3',
    'marchand > Caisse: encaisse(3)',
    'marchand < Caisse: 6',
    'program < marchand: 6',
  ]);
});

test('an argument is shown as it was at the call, in the words of the language', async () => {
  const text = `FUNCTION vide(s, a, b):
  s.vide()
  return a
vide([1, [2], "trois", 4, 5], True, {Aucun})`;
  expect(await linesOf(text)).toEqual([
    'program > program: vide([1, […], "trois", … +2], True, {Aucun}) → True',
  ]);
});

test('objects are named by variable, nom, holder or number, and no two alike', async () => {
  const { objects } = await traced(`CLASS Main:
  METHOD f(): pass
CLASS Carte:
  CONSTRUCTOR Carte(nom): self.nom = nom
CLASS Joueur:
  CONSTRUCTOR Joueur(nom):
    self.nom = nom
    self.main = Main()
a = Joueur("Ana")
autre_nom = a
tous = [Joueur("Bob"), Main()]
for carte in [Carte("Manoir"), Carte("Manoir")]: pass`);
  expect(objects.map(({ name }) => name)).toEqual([
    ...['', 'a', 'a.main', 'Bob', 'Bob.main', 'Main #3', 'Manoir', 'Manoir #2'],
  ]);
});

test('an error ends each call that it goes through', async () => {
  const text = 'CLASS A:\n  METHOD f(): self.g()\n  METHOD g(): return [][1]\na = A()\na.f()';
  expect((await linesOf(text)).slice(1)).toEqual([
    'program > a: f()',
    'a > a: g()',
    'a < a: error',
    'program < a: error',
  ]);
});

test.each([
  ['a method', 'METHOD joue():', 'a = A()\na.joue()'],
  ['a constructor, where a wait blocks', 'CONSTRUCTOR A():', 'a = A()'],
])('questions are calls to IHM, and the last is still open, in %s', async (_, head, trial) => {
  const text = `CLASS A:\n  ${head}\n    while True: IHM.choisit("?", ["x", "y"])\n${trial}`;
  const lines = await linesOf(text, { inputs: answers(1) });
  expect(lines.slice(-5).map((line) => line.replace(/\bA\b/, 'a'))).toEqual([
    'a > IHM: choisit("?", ["x", "y"])',
    'a < IHM: "y"',
    'a > IHM: choisit("?", ["x", "y"])',
    'a < IHM: still open',
    'program < a: still open',
  ]);
});

test('JavaScript classes are traced, and none of their getters is run', async () => {
  const text = `class Base { get name() { throw 1 } hello(n = 2) { return n + 1 } }
class Child extends Base { constructor(x) { super(); this.x = x } static of(x) { return new Child(x) } #empty() {}
  risk() { this.#empty(); throw new Error() } }
function safe(c) { 'use strict'
  try { c.risk() } catch { return [c].map(function (one) { return one.hello() }) } }
const child = Child.of({ a: null });
safe(child);`;
  expect(await linesOf(text, JS)).toEqual([
    'program > Child: of({a: null})',
    'Child > child: «create» Child({a: null})',
    'child > child: super()',
    'program < Child: child',
    'program > program: safe(child)',
    'program > child: risk()',
    'child > child: #empty()',
    'program < child: error',
    'program > child: hello(2)',
    'program < child: 3',
    'program < program: [3]',
  ]);
});

test('a key that is handled during a pause is no call of the object that paused', async () => {
  const text = `const game = { loop() { Pauza(3000); this.over() }, over() {}, turn(key) {} };
AscultaTaste(({ key }) => game.turn(key));
game.loop();`;
  expect(await linesOf(text, { ...JS, inputs: parseKeyScript('<wait 100>a').inputs })).toEqual([
    'program > game: loop()',
    'program > game: turn("a")',
    'game > game: over()',
  ]);
});

test('a recursion is followed past the depth of the stack', async () => {
  const { calls } = await traced('FUNCTION f(n):\n  if n == 0: return 0\n  return f(n - 1) + 1\nf(3000)');
  expect(calls.map(({ depth, result }) => depth + Number(result))).toEqual(Array(3001).fill(3000));
});

test('a run with too many calls is cut, and says so', async () => {
  const calling = (count) => traced(`function f() {}\nfor (let i = 0; i < ${count}; i++) f();`, JS);
  const [whole, cut] = [await calling(MOST_CALLS), await calling(1e9)];
  expect([whole.calls.length, whole.isCut]).toEqual([MOST_CALLS, false]);
  expect([cut.calls.length, cut.isCut]).toEqual([MOST_CALLS, true]);
  const view = new SequenceView(cut);
  view.turnTo(Infinity);
  expect(view.rowAt({ step: 1e8 })).toBe(-1);
});

test('a call starts at the step of its first statement, and is marked there', async () => {
  const trace = await traced(SHOP);
  const session = await DebugSession.start(sandbox, runOf(SHOP));
  const messages = new Outline(trace).messages({ depth: Infinity });
  const lines = [];
  for (const message of messages.filter(({ kind, call }) => kind === 'call' && call.isOwn)) {
    const moment = await session.perform({ go: 'to', step: message.steps });
    expect(messages[lastSent(messages, moment)]).toBe(message);
    lines.push(moment.place.start.line);
  }
  expect(lines).toEqual([9, 6, 6, 13, 11, 3]);
  const back = await session.perform({ go: 'event', event: trace.calls.at(-1).end.event });
  expect([back.place.start.line, locals(back)]).toEqual([13, ['self Caisse()', 'prix 3']]);
});

test('a call into a supporting file has a moment of its own', async () => {
  const text =
    'CLASS Sac:\n  METHOD remplit():\n    for n in 1 à 3: self.met(n)\n  METHOD met(n): IHM.affiche(n)';
  const run = runOf('sac = Sac()\nsac.remplit()', { support: [{ name: 'sac.pseudo', text }] });
  const { calls } = await traceRun(sandbox, run);
  const { start } = calls.find(({ name, values }) => name === 'met' && values === '3');
  const session = await DebugSession.start(sandbox, run);
  const moment = await session.perform({ go: 'event', event: start.event });
  expect([moment.step, moment.place.start.line, moment.lines]).toEqual([1, 2, ['1', '2']]);
  expect(locals(moment)).toEqual(['self Sac()', 'n 3']);
  expect(moment.calls.map(({ name, line }) => `${name}:${line}`)).toEqual([
    'Sac.met:4',
    'Sac.remplit:3',
    ':2',
  ]);
});

test('a whole game of Citadelles fits, and is the same game as without the trace', async () => {
  const text = 'Partie(Player("a", Virtuel()), Player("b", Virtuel()), Table()).joue()';
  const run = runOf(text, { ...exercise.surroundings, text, inputs: answers(...Array(300).fill(0)) });
  run.until = 1e7;
  const trace = await traceRun(sandbox, run);
  const game = trace.calls.find(({ name, depth }) => name === 'joue' && depth === 0);
  expect([trace.isCut, game.result]).toEqual([false, 'Résultat']);
  expect(trace.calls.length).toBeGreaterThan(3000);

  const session = await DebugSession.start(sandbox, run);
  const shown = ({ lines, caption, resume }) => ({ lines, caption, resume });
  const plain = await session.perform({ go: 'to', step: Infinity });
  expect(plain.lines.length).toBeGreaterThan(20);
  expect(shown(await session.perform({ go: 'event', event: game.end.event }))).toEqual(shown(plain));
});
