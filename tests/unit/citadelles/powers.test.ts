import { describe, expect, test } from 'vitest';
import { round, SEVEN } from './game.ts';

describe('a turn', () => {
  test('a draw keeps one of two, and the other goes under the deck', async () => {
    const deck = ['Temple', 'Castle', 'Prison'];
    const end = await round({ a: { roles: ['King'] }, deck, answers: ['Draw', 'Castle'] });
    expect(end).toMatchObject({ a: { gold: 0, hand: ['Castle'] }, deck: ['Prison', 'Temple'] });
  });

  test('a short deck gives what is left, and an empty one is not offered', async () => {
    const end = await round({ a: { roles: ['King', 'Bishop'] }, deck: ['Castle'], answers: ['Draw'] });
    expect(end.a).toMatchObject({ gold: 2, hand: ['Castle'] });
    expect(end.asked).toHaveLength(1);
  });

  test('one district is built, among those that are affordable and new', async () => {
    const hand = ['Temple', 'Tavern', 'Tavern', 'Prison', 'Palace'];
    const end = await round({ a: { roles: ['King'], gold: 1, hand, city: ['Temple'] }, answers: ['Tavern'] });
    expect(end.asked.map(({ labels }) => labels)).toEqual([
      ['Tavern (1) – build', 'Prison (2) – build', 'End the turn'],
    ]);
    expect(end.a).toMatchObject({ gold: 2, city: ['Temple', 'Tavern'] });
  });

  test.each([
    ['King', 3],
    ['Bishop', 4],
    ['Merchant', 6],
    ['Warlord', 6],
  ])('the %s collects for one colour, once', async (role, gold) => {
    const city = ['Manor', 'Temple', 'Church', 'Tavern', 'Stall', 'Market'];
    city.push('Watchtower', 'Prison', 'Barracks', 'Fortress');
    expect((await round({ a: { roles: [role], city } })).a.gold).toBe(gold);
  });

  test('income may come before building, or after it', async () => {
    const a = { roles: ['King'], gold: 2, hand: ['Castle'], city: ['Manor'] };
    expect((await round({ a, answers: ['Collect', 'Castle'] })).a.gold).toBe(1);
    expect((await round({ a, answers: ['Take', 'Castle'] })).a.gold).toBe(2);
  });
});

describe('the Assassin and the Thief', () => {
  test('the victim loses that turn only', async () => {
    const b = { roles: ['Merchant', 'Bishop'] };
    const end = await round({ a: { roles: ['Assassin'] }, b, answers: ['Merchant'] });
    expect(end.b.gold).toBe(2);
    expect(end.asked[0].labels).not.toContain('Assassin');
  });

  test('the Thief takes the purse as it is when the target is called', async () => {
    const b = { roles: ['King', 'Bishop'], gold: 5 };
    const end = await round({ a: { roles: ['Thief'] }, b, answers: ['Bishop'] });
    expect([end.a.gold, end.b.gold]).toEqual([9, 2]);
  });

  test('robbing your own character changes nothing', async () => {
    const end = await round({ a: { roles: ['Thief', 'King'], gold: 3 }, answers: ['King'] });
    expect([end.a.gold, end.b.gold]).toEqual([7, 0]);
  });

  test('the Thief may name neither the Assassin nor the victim, even one that nobody holds', async () => {
    const { asked } = await round({ a: { roles: ['Assassin'] }, b: { roles: ['Thief'] }, answers: ['King'] });
    expect(asked[1].labels).toEqual(['Magician', 'Bishop', 'Merchant', 'Architect', 'Warlord', 'Nobody']);
  });
});

describe('the Magician', () => {
  const a = { roles: ['Magician'], hand: ['Palace', 'Castle', 'Manor'] };

  test('swaps hands, once', async () => {
    const end = await round({ a, b: { hand: ['Fortress'] }, answers: ['Swap'] });
    expect([end.a.hand, end.b.hand]).toEqual([['Fortress'], a.hand]);
    expect(end.asked).toHaveLength(1);
  });

  test('or trades some cards with the deck', async () => {
    const deck = ['Harbour', 'Cathedral', 'Temple'];
    const end = await round({ a, deck, answers: ['Trade', 'Palace', 'Manor', 'No more', 'Take'] });
    expect(end.a.hand).toEqual(['Castle', 'Harbour', 'Cathedral']);
    expect(end.deck).toEqual(['Temple', 'Palace', 'Manor']);
    expect(end.asked.at(-1).labels).not.toContain('Swap hands');
  });
});

test('the King takes the crown, even when killed', async () => {
  expect((await round({ a: { roles: ['Bishop'] } })).crown).toBe('b');
  expect((await round({ a: { roles: ['King'] } })).crown).toBe('a');
  const killed = await round({ a: { roles: ['King'] }, b: { roles: ['Assassin'] }, answers: ['King'] });
  expect(killed).toMatchObject({ crown: 'a', a: { gold: 0 } });
});

test('the Merchant gains a coin with cards too', async () => {
  const end = await round({ a: { roles: ['Merchant'] }, deck: ['Palace'], answers: ['Draw'] });
  expect(end.a.gold).toBe(1);
});

test('the Architect draws two more and builds three, even past eight', async () => {
  const end = await round({
    a: { roles: ['Architect'], gold: 20, hand: ['Manor', 'Castle'], city: SEVEN },
    deck: ['Palace', 'Harbour', 'Fortress'],
    answers: ['Take', 'Manor', 'Castle', 'Palace'],
  });
  expect(end.a).toMatchObject({ gold: 10, hand: ['Harbour'], city: [...SEVEN, 'Manor', 'Castle', 'Palace'] });
  expect(end.asked).toHaveLength(4);
});

describe('the Warlord', () => {
  const a = { roles: ['Warlord'] };

  test('destroys for the cost less one, with the gold of this turn', async () => {
    const end = await round({ a, b: { city: ['Temple', 'Manor', 'Castle'] }, answers: ['Manor'] });
    expect(end.asked[0].labels).toEqual(['Temple (price 0)', 'Manor (price 2)', 'No']);
    expect(end).toMatchObject({ a: { gold: 0 }, b: { city: ['Temple', 'Castle'] }, deck: ['Manor'] });
  });

  test('spares a finished city', async () => {
    expect((await round({ a, b: { city: SEVEN } })).asked).toHaveLength(1);
    expect((await round({ a, b: { city: [...SEVEN, 'Manor'] } })).asked).toEqual([]);
  });

  test('spares the Bishop, unless killed', async () => {
    const b = { roles: ['Bishop'], city: ['Tavern'] };
    expect((await round({ a, b })).asked).toEqual([]);
    const end = await round({ a: { roles: ['Assassin', 'Warlord'] }, b, answers: ['Bishop', 'Tavern'] });
    expect(end.b.city).toEqual([]);
  });
});

describe('a person', () => {
  const warlord = { roles: ['Warlord'], gold: 3 };
  const played = (scene) => round({ people: true, ...scene });

  test('may end the turn without the income, and is told so', async () => {
    const a = { roles: ['King'], city: ['Manor'] };
    const end = await played({ a, answers: ['Take', 'End'] });
    expect(end.asked[1].labels).toEqual(['Collect income (+1)', 'End the turn without the income']);
    expect(end.a.gold).toBe(2);
    expect((await played({ a, answers: ['Take', 'Collect'] })).a.gold).toBe(3);
  });

  test('may destroy a district of their own, which their Graveyard does not buy back', async () => {
    const a = { ...warlord, city: ['Graveyard', 'Keep', 'Manor'] };
    const end = await played({ a, b: { city: ['Manor'] }, answers: ['Manor (price 2, own'] });
    expect(end.asked.map(({ labels }) => labels)).toEqual([
      ['Manor (price 2)', 'Graveyard (price 4, own city)', 'Manor (price 2, own city)', 'No'],
    ]);
    expect(end).toMatchObject({
      a: { gold: 3, hand: [], city: ['Graveyard', 'Keep'] },
      b: { city: ['Manor'] },
      deck: ['Manor'],
    });
  });

  test('may not, when their city is finished or has the Bishop', async () => {
    const questions = async (a) => (await played({ a })).asked.map(({ question }) => question);
    const asksToDestroy = async (a) => (await questions(a)).includes('Destroy a district?');
    expect(await asksToDestroy({ ...warlord, city: SEVEN })).toBe(true);
    expect(await asksToDestroy({ ...warlord, city: [...SEVEN, 'Manor'] })).toBe(false);
    expect(await asksToDestroy({ roles: ['Bishop', 'Warlord'], city: SEVEN })).toBe(false);
  });
});
