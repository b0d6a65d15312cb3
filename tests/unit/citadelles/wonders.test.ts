import { describe, expect, test } from 'vitest';
import { round } from './game.ts';

const deck = ['Palace', 'Castle', 'Harbour', 'Fortress'];
const king = (city, more = {}) => ({ roles: ['King'], city, ...more });
const warlord = { roles: ['Warlord'], gold: 10 };
const points = async (city, gold = 0) => (await round({ a: { city, gold } })).a.points;

test('the Observatory shows three cards and keeps one', async () => {
  const end = await round({ a: king(['Observatory']), deck, answers: ['Draw', 'Harbour'] });
  expect(end).toMatchObject({ a: { hand: ['Harbour'] }, deck: ['Fortress', 'Palace', 'Castle'] });
});

test('the Library keeps both cards without asking', async () => {
  const end = await round({ a: king(['Library']), deck, answers: ['Draw'] });
  expect(end.a.hand).toEqual(['Palace', 'Castle']);
  expect(end.asked).toHaveLength(1);
});

test('together they keep two of three', async () => {
  const answers = ['Draw', 'Harbour', 'Palace'];
  const end = await round({ a: king(['Library', 'Observatory']), deck, answers });
  expect(end).toMatchObject({ a: { hand: ['Harbour', 'Palace'] }, deck: ['Fortress', 'Castle'] });
});

test('the Quarry allows a duplicate, which outlives it', async () => {
  const a = king(['Quarry', 'Temple'], { hand: ['Temple'] });
  expect((await round({ a, b: warlord, answers: ['Temple', 'Quarry'] })).a.city).toEqual([
    'Temple',
    'Temple',
  ]);
});

test.each([
  ['King', 3],
  ['Bishop', 3],
  ['Merchant', 4],
  ['Warlord', 3],
  ['Architect', 2],
])('with the School of Magic the %s ends with %i gold', async (role, gold) => {
  expect((await round({ a: { roles: [role], city: ['School of Magic'] } })).a.gold).toBe(gold);
});

test('the Laboratory sells one card in each turn', async () => {
  const a = {
    roles: ['King', 'Bishop'],
    city: ['Laboratory'],
    hand: ['Library', 'University', 'Great Wall'],
  };
  const end = await round({
    a,
    answers: ['Laboratory', 'Library', 'Take', 'Laboratory', 'University', 'Take'],
  });
  expect(end).toMatchObject({ a: { gold: 6, hand: ['Great Wall'] }, deck: ['Library', 'University'] });
  expect(end.asked.at(-1).labels).toEqual(['Great Wall (6) – build', 'End the turn']);
});

test('the Workshop sells three cards once, to a player who can pay', async () => {
  const end = await round({ a: king(['Workshop'], { gold: 1 }), deck, answers: ['Take', 'Workshop'] });
  expect(end.asked[0].labels).toEqual(['Take 2 gold', 'Draw cards']);
  expect(end.a).toMatchObject({ gold: 1, hand: deck.slice(0, 3) });
  const rich = await round({ a: king(['Workshop'], { gold: 9 }), deck, answers: ['Workshop', 'Take'] });
  expect(rich.asked[1].labels).toEqual(['Take 2 gold', 'Draw cards']);
});

test('the Keep cannot be destroyed', async () => {
  const { asked } = await round({ a: warlord, b: { city: ['Keep', 'Manor'] } });
  expect(asked[0].labels).toEqual(['Manor (price 2)', 'No']);
});

test('the Great Wall raises the price of the other districts', async () => {
  const end = await round({ a: warlord, b: { city: ['Great Wall', 'Manor'] }, answers: ['Manor'] });
  expect(end.asked[0].labels).toEqual(['Great Wall (price 5)', 'Manor (price 3)', 'No']);
  expect(end.a.gold).toBe(9);
});

describe('the Graveyard', () => {
  const siege = (gold, answers) => round({ a: warlord, b: { gold, city: ['Graveyard', 'Manor'] }, answers });

  test('buys a ruin back, if its owner wishes', async () => {
    expect(await siege(1, ['Manor', 'Manor'])).toMatchObject({ b: { gold: 0, hand: ['Manor'] }, deck: [] });
    expect(await siege(1, ['Manor', 'No'])).toMatchObject({ b: { gold: 1, hand: [] }, deck: ['Manor'] });
  });

  test('serves neither an empty purse, nor itself, nor the Warlord', async () => {
    expect((await siege(0, ['Manor'])).asked).toHaveLength(1);
    expect((await siege(1, ['Graveyard'])).asked).toHaveLength(1);
    const a = { ...warlord, city: ['Graveyard'] };
    expect((await round({ a, b: { city: ['Manor'] }, answers: ['Manor'] })).asked).toHaveLength(1);
  });
});

test.each(['Dragon Port', 'University'])('the %s costs 6 and scores 8', async (name) => {
  const end = await round({ a: king([], { gold: 4, hand: [name] }), answers: [name] });
  expect(end.a).toMatchObject({ gold: 0, points: 8 });
});

test('the Imperial Treasury adds a point for each coin', async () => {
  expect(await points(['Imperial Treasury'], 7)).toBe(11);
});

test('the Wishing Fountain adds a point for each other wonder', async () => {
  expect(await points(['Wishing Fountain', 'Keep', 'Quarry', 'Temple'])).toBe(16);
});

describe('the Court of Miracles', () => {
  const three = ['Temple', 'Tavern', 'Watchtower'];

  test('fills in a colour, unless built in the last round', async () => {
    const scene = { a: king([...three, 'Keep'], { hand: ['Court of Miracles'] }), answers: ['Court'] };
    expect((await round(scene)).a.points).toBe(8);
    expect((await round({ ...scene, laterRounds: 1 })).a.points).toBe(11);
  });

  test('has one colour at a time', async () => {
    expect(await points([...three, 'Court of Miracles'])).toBe(5);
    expect(await points([...three, 'Wishing Fountain', 'Court of Miracles'])).toBe(13);
  });
});
