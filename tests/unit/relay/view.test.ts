import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import { compile } from '../../../src/language/compile.ts';
import { RELAY_LIMITS } from '../../../src/features/online/protocol.ts';
import { readView, viewFor, writeView } from '../../../src/features/online/view.ts';
import { run, sandbox } from '../support/run.ts';

async function sentTo(reader, text) {
  const machine = await sandbox.play(compile({ text }).compiled.program, new ScriptedDriver([], 0), {
    seed: 1,
    players: 2,
  });
  return writeView(viewFor(reader, { ...machine, screen: machine.screen, keys: [], lines: [] }));
}

test.each([
  [0, ['all', 'table']],
  [1, ['first', 'table', 'hand1', 'asked1']],
  [2, ['all', 'table', 'hand2']],
])('reader %i is sent only what is theirs', async (reader, words) => {
  const text = `Mesaj('all'); Mesaj('first', 1); Arata('table', []); Arata('h', ['hand1'], 1); Arata('h', ['hand2'], 2); Alege('asked1', [1])`;
  expect((await sentTo(reader, text)).match(/all|first|table|hand\d|asked\d/g)).toEqual(words);
});

test.each([
  [0, ['', 'open'], []],
  [1, ['secret', 'open'], ['take']],
  [2, ['', 'open'], []],
])('at a table, reader %i gets the cards %j, and the clicks %j', async (reader, names, clicks) => {
  const text = `ArataLa(1, 'h', ['']); ArataLa(2, 'c', [{ nume: 'open', alegere: 'take' }]); ArataLa(1, 'h', ['secret'], 1); Alege('?', ['take'], 1)`;
  const view = readView(await sentTo(reader, text));
  const cards = view.cards.flatMap(({ cards }) => cards);
  expect([view.reader, view.cards.map(({ seat }) => seat)]).toEqual([reader, [1, 2]]);
  expect([cards.map(({ name }) => name), cards.flatMap(({ choice }) => choice ?? [])]).toEqual([
    names,
    clicks,
  ]);
});

test('the largest view still fits a message, with its screen and its question', async () => {
  const text = `Ecran(256, 256); const long = '"'.repeat(500);
    for (let i = 0; i < 20; i++) Arata(i, Vector(100).map(() => ({ nume: long, text: long }))); Alege(long, Vector(200).map(() => long), 2)`;
  const sent = await sentTo(2, text);
  expect(sent.length).toBeLessThan(RELAY_LIMITS.viewCharacters);
  expect([readView(sent).screen.width, readView(sent).question.choices.length]).toEqual([256, 200]);
});

test('whatever a host sends, the guest gets a whole screen', () => {
  const fields = fc.dictionary(
    fc.constantFrom('screen', 'cards', 'question', 'keys', 'lines'),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(fc.oneof(fc.string(), fields.map(JSON.stringify)), (text) => {
      const { width, height, points } = readView(text).screen;
      expect([points.length, width > 0]).toEqual([width * height, true]);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('a script of keys can speak for either player', async () => {
  const text =
    'AscultaTaste((ev) => Scrie(TastaApasata(ev), Jucator(ev))); AscultaClic((x, y, who) => Scrie(x, who))';
  expect((await run(text, { keys: 'a<2:sus><2:3,4><1:5,5>' })).output).toEqual([
    'a 1',
    'sus 2',
    '3 2',
    '5 1',
  ]);
});
