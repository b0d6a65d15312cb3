import { expect, test } from 'vitest';
import { DebugSession } from '../../../src/runs/debug/debug-session.ts';
import { sandbox } from '../support/run.ts';

const TEXT = `CLASS Sac:
  CONSTRUCTOR Sac():
    self.plein = False
  METHOD pèse(n):
    double = n * 2
    return double
sac = Sac(); tous = [sac, Aucun]
for i in 1 à 2:
  i match
    case 1: sac.pèse(i)
    case _: pass`;

function open(text) {
  const source = { text, language: 'pseudo' };
  return DebugSession.start(sandbox, { source, recording: { seed: 1, inputs: [] }, until: 1000 });
}
const values = ({ variables }) => variables.map(({ name, scope, value }) => `${scope} ${name} ${value.text}`);

test('each step lights one statement, or one head, of the pseudo-code', async () => {
  const session = await open(TEXT);
  const lit = [];
  for (let step = 0; step < session.timeline.steps; step++) {
    const { start, end } = (await session.perform({ go: 'to', step })).place;
    lit.push(TEXT.split('\n')[start.line - 1].slice(start.column - 1, end.column - 1));
  }
  const turn = ['for i in 1 à 2:', 'i match', 'case 1:'];
  expect(lit).toEqual([
    ...['sac = Sac()', 'self.plein = False', 'tous = [sac, Aucun]', 'for i in 1 à 2:'],
    ...[...turn, 'sac.pèse(i)', 'double = n * 2', 'return double'],
    ...[...turn, 'pass', 'for i in 1 à 2:'],
  ]);
});

test('a breakpoint shows self, the locals that are set, and the calls, in the words of the language', async () => {
  const session = await open(TEXT);
  const moment = await session.perform({ go: 'forward', from: 0, lines: [5] });
  expect(values(moment)).toEqual([
    'local n 1',
    'local self Sac(plein: False)',
    'global sac Sac(plein: False)',
    'global tous [Sac(plein: False), Aucun]',
    'global i 1',
  ]);
  expect(moment.variables[3].value.fields.map(({ name }) => name)).toEqual(['1', '2']);
  expect(moment.calls.map(({ name, line }) => `${name}:${line}`)).toEqual(['Sac.pèse:5', ':10']);
  expect(values(await session.perform({ go: 'over', from: moment.step }))).toContain('local double 2');
  expect((await session.perform({ go: 'out', from: moment.step })).place.start.line).toBe(8);
});

test('an error opens at its statement', async () => {
  const session = await open('FUNCTION f(s):\n  x = 1\n  return s[0]\nf([1])');
  expect((await session.perform({ go: 'trouble' })).place.start).toEqual({ line: 3, column: 3 });
});
