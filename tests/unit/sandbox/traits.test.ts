import { expect, test } from 'vitest';
import { LIBRARY, LIBRARY_NAMES } from '../../../sandbox/library.ts';
import { blankScreen, sameScreen } from '../../../sandbox/screen.ts';
import { silentFrom } from '../../../sandbox/sounds.ts';
import { compile } from '../../../src/language/compile.ts';
import { sandbox } from '../support/run.ts';

const ARGUMENTS = {
  coordinate: '2',
  colour: 'ROSU',
  size: '2',
  side: '3',
  length: '2',
  picture: '["RR"]',
  integer: '(bound += 1000)',
  duration: '5',
  note: '"la"',
  melody: '"do re"',
  handler: '() => {}',
  event: 'event',
  options: '["a"]',
  cards: '["a"]',
  scores: '[["a"]]',
  player: '1',
  key: '"a"',
  name: '"a"',
  plain: '1',
  anything: '"a"',
};

/** Runs a program that makes one call, up to its first wait or question. */
async function call(name, { before = '', seed = 1, players = 1, key = 'a', kept = [], held = [] } = {}) {
  const values = LIBRARY[name].parameters.map(
    ({ name, kind }) => ({ x2: '5', altfel: '0' })[name] ?? ARGUMENTS[kind],
  );
  const text = `let bound = 0; const event = { key: '${key}', jucator: ${players} };
    ${before}; var result = ${name}(${values.join()});`;
  const seen = { pauses: false, usesTime: false, asks: false, result: undefined };
  const driver = {
    wait(machine, wake, waiting) {
      if (held.length > 0) return held.pop() ?? 'elapsed';
      seen.pauses ||= waiting === 'pause';
      seen.usesTime ||= wake < Infinity && wake !== silentFrom(machine.sounds);
      return 'end';
    },
    answer() {
      seen.asks = true;
      return 'end';
    },
  };
  const probe = {
    code: '(hear) => hear("result", JSON.stringify([result]))',
    hear(_machine, _topic, json) {
      [seen.result] = JSON.parse(json);
      return '';
    },
  };
  const { program } = compile({ text, map: ['..'] }).compiled;
  const machine = await sandbox.play(program, driver, {
    seed,
    players,
    probe,
    kept,
    names: players === 2 ? ['Ana', 'Bob'] : undefined,
  });
  expect(machine.error).toBeUndefined();
  return { ...seen, machine };
}

test.each(LIBRARY_NAMES)('%s does what its row in the library says, and no more', async (name) => {
  const { machine, pauses, usesTime, asks, result } = await call(name);
  const givesAnotherResult = async (options) =>
    JSON.stringify((await call(name, options)).result) !== JSON.stringify(result);
  const draws = !sameScreen(machine.screen, blankScreen());
  const afterLit = await call(name, { before: 'Aprinde(2, 2)' });
  const observed = {
    draws,
    'draws-shapes': machine.screen.points.filter(Boolean).length > 1,
    erases: !draws && sameScreen(afterLit.machine.screen, blankScreen()),
    writes: machine.log.total > 0,
    'sets-caption': machine.caption !== '',
    sounds: machine.sounds !== undefined,
    'shows-cards': machine.cards.length > 0,
    'listens-to-keys': machine.listensToKeys,
    'listens-to-clicks': machine.listensToClicks,
    'reads-key': await givesAnotherResult({ key: 'b' }),
    'reads-held-key':
      result === false &&
      (await givesAnotherResult({
        before: 'Pauza(1)',
        held: [undefined, { kind: 'key', key: 'a', isHeld: true, at: 0 }],
      })),
    remembers: machine.kept.length > 0 || (await givesAnotherResult({ kept: [['a', '7']] })),
    asks,
    pauses,
    'uses-time': usesTime,
    'uses-chance': await givesAnotherResult({ seed: 2 }),
    'tells-players-apart': await givesAnotherResult({ players: 2 }),
  };
  const { traits, returns } = LIBRARY[name];
  expect(new Set(Object.keys(observed).filter((trait) => observed[trait]))).toEqual(new Set(traits));
  expect(Array.isArray(result)).toBe(returns === 'array');
  expect(typeof result === 'string').toBe(returns === 'string');
});
