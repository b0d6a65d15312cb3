import { expect, test } from 'vitest';
import { TurnTaking } from '../../../src/features/play/turn-taking.ts';
import { firstUpdate } from '../../../src/runs/live/first-update.ts';

/**
 * One update a word: `k` a key, `u` its release, `a` an answer, `t` a tick of 200 ms that shows something new, and `r` one that only
 * redraws, with a blinking cursor. A full stop: the game then stands still.
 */
function isOfTurns(story: string, facts = {}, earlierMoves = 0) {
  const turns = new TurnTaking(earlierMoves);
  let clock = 0;
  let changes = 0;
  story.split(' ').forEach((word, turn) => {
    if (/^[tr]/.test(word)) clock += 200;
    if (word !== 'r') changes++;
    const screen = { width: 2, height: 1, points: Uint8Array.of(changes, turn % 2) };
    const inputs =
      {
        k: [{ kind: 'key', key: 'a' }],
        u: [{ kind: 'release', key: 'a' }],
        a: [{ kind: 'answer', choice: 0 }],
      }[word[0]] ?? [];
    const isAtRest = word.endsWith('.');
    turns.follow({ ...firstUpdate(), listensToKeys: true, turn, clock, screen, inputs, isAtRest, ...facts });
  });
  return turns.isGameOfTurns;
}

test.each([
  ['a maze', '. k. k. k.', true],
  ['a computer that answers after a moment', '. k t.', true],
  ['one key too early', '. k k t. k t.', true],
  ['a piece that falls after each move', '. k t t t t t. k t t t t t.', true],
  ['a snake that waits for the first key', '. k t t t t t', false],
  ['the same snake, dead', '. k t t t t t.', false],
  ['a loop that never stands still', 't t k t', false],
  ['a name, and then a game by the clock', '. a t k t k t', false],
  ['a board that a loop redraws', 't r r k r r r r r r r k r', true],
  ['the same, with an answer', 't r k r t r r r r r r r', true],
  ['a piece that drops now and then', 't k r r r r r r t r r r r r r t', false],
])('%s: "%s" is of turns: %s', (_, story, expected) => {
  expect(isOfTurns(story)).toBe(expected);
});

test('a redrawn board is still of turns after a reload', () => {
  expect(isOfTurns('r r r r r r k r k r', {}, 1)).toBe(true);
});

test('a game that asks for held keys runs by the clock', () => {
  expect(isOfTurns('. k. k.', { readsHeldKeys: true, pollsKeys: true })).toBe(false);
});

test('a game that only tells repeats is of turns, and letting a key go is no move', () => {
  expect(isOfTurns('. k u t. k u t.', { readsHeldKeys: true })).toBe(true);
});

test('pauses between questions are part of a turn, and an endless animation is not', () => {
  expect(isOfTurns(`. a ${'t '.repeat(10)}t.`, { listensToKeys: false })).toBe(true);
  expect(isOfTurns(`. a ${'t '.repeat(30)}t`, { listensToKeys: false })).toBe(false);
});
