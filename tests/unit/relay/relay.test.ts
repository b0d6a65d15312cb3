import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { CLOSED, RELAY_LIMITS } from '../../../src/features/online/protocol.ts';
import { startSiteServer } from '../../../src/server/site-server.ts';
import { connected, move, Peer, roomOfTwo } from '../support/relay.ts';

let site;
let clock;
const pass = (ms) => {
  clock += ms;
  site.relay.sweep();
};

beforeEach(async () => {
  clock = 0;
  const root = fileURLToPath(new URL('../../../dist', import.meta.url));
  site = await startSiteServer({ root, host: '127.0.0.1', port: 0, now: () => clock });
});
afterEach(() => site.close());

async function drop(peer, witness) {
  peer.socket.terminate();
  await witness.until(({ room }) => room.players.some(({ presence }) => presence === 'away'));
}

describe('a room', () => {
  test('passes each move on once, in order, and never says who made it', async () => {
    const { host, guest } = await roomOfTwo(site.url);
    for (const message of [
      move(1),
      move(1),
      move(3),
      { ...move(2), action: { kind: 'key', key: 'b', player: 1 } },
      move(3, 'c', 7),
    ])
      guest.send(message);
    await guest.settle();
    await host.settle();
    expect(host.received('move')).toEqual([move(1), move(2, 'b')]);
    expect(guest.received('took').at(-1).number).toBe(2);
  });

  test('keeps moves for a host who has dropped, until they are confirmed', async () => {
    const { host, guest } = await roomOfTwo(site.url);
    guest.send(move(1));
    guest.send(move(2));
    await host.next('move');
    await host.next('move');
    host.send({ type: 'took', game: 1, number: 1 });
    await host.settle();
    await drop(host, guest);
    guest.send(move(3));
    await guest.settle();
    pass(60_000);
    expect((await host.connect()).known).toBe(true);
    await host.settle();
    expect(host.received('move').map(({ number }) => number)).toEqual([2, 3]);
  });

  test('lets nobody play another part', async () => {
    const { host, guest, code } = await roomOfTwo(site.url);
    const third = await connected(site.url);
    third.send({ type: 'join', code });
    expect(await third.notice()).toBe('roomFull');
    for (const peer of [third, host]) peer.send(move(1));
    for (const peer of [third, guest]) peer.send({ type: 'views', guest: 'forged' });
    for (const peer of [third, host, guest, host]) await peer.settle();
    expect([host.received('move'), guest.received('view'), host.received('view')]).toEqual([[], [], []]);
  });

  test('starts a rematch only when both ask', async () => {
    const { host, guest } = await roomOfTwo(site.url);
    guest.send(move(1));
    for (let times = 0; times < 2; times++) guest.send({ type: 'rematch' });
    expect((await host.until(({ room }) => room.players[1].wantsRematch)).room.game).toBe(1);
    host.send({ type: 'rematch' });
    expect((await guest.until(({ room }) => room.game === 2)).room.moves).toBe(0);
  });

  test.each([
    ['partnerLeft', ({ guest }) => guest.send({ type: 'leave' })],
    ['partnerLost', ({ guest, host }) => drop(guest, host).then(() => pass(RELAY_LIMITS.awayMs + 1))],
    ['idle', () => pass(RELAY_LIMITS.idleMs + 1)],
  ])('is freed, and says why: %s', async (why, happen) => {
    const room = await roomOfTwo(site.url);
    await happen(room);
    expect(await room.host.notice()).toBe(why);
    await room.host.until((state) => !state.room);
    expect(site.relay.matchmaker.rooms.size).toBe(0);
  });

  test('goes with the newest connection of a tab', async () => {
    const { guest } = await roomOfTwo(site.url);
    expect((await new Peer(site.url, guest.token).connect()).state.room.role).toBe('guest');
    expect(await guest.closed).toBe(CLOSED.takenOver);
  });
});

describe('a lobby', () => {
  async function lobbyOf(...nicknames) {
    const peers = [];
    for (const nickname of nicknames) {
      const peer = await connected(site.url);
      peer.send({ type: 'enter', nickname, classCode: peers.length ? 'clasa 5a' : 'CLASA5A' });
      await peer.until(({ lobby }) => lobby);
      peers.push(peer);
    }
    return peers;
  }
  const challenge = (from, to) => from.send({ type: 'challenge', to: to.state.lobby.you, title: 'Morpion' });

  test('turns an accepted challenge into a game, whose watchers get only the public view', async () => {
    const [a, b, c] = await lobbyOf('A', 'B', '<b>C\u202E');
    challenge(a, b);
    await b.until((state) => state.challenge);
    a.send({ type: 'accept' });
    await a.settle();
    expect(a.state.room).toBeUndefined();
    b.send({ type: 'accept' });
    const { people } = (await c.until(({ lobby }) => lobby.people[0].doing === 'playing')).lobby;
    expect(people.map(({ nickname, title }) => [nickname, title])).toEqual([
      ['A', 'Morpion'],
      ['B', 'Morpion'],
      ['<b>C', undefined],
    ]);
    c.send({ type: 'watch', person: people[1].id });
    expect((await c.until(({ room }) => room)).room.code).toBeUndefined();
    a.send({ type: 'views', guest: 'hand', watchers: 'table' });
    expect([(await b.next('view')).view, (await c.next('view')).view]).toEqual(['hand', 'table']);
  });

  test('offers nothing to watch while a host still waits for a friend', async () => {
    const [a, b] = await lobbyOf('A', 'B');
    a.send({ type: 'open', title: 'Morpion' });
    await b.until(({ lobby }) => lobby.people[0].doing === 'inviting');
    b.send({ type: 'watch', person: a.state.lobby.you });
    expect([await b.notice(), b.state.room]).toEqual(['gameOver', undefined]);
  });

  test('ends each challenge in a clear state', async () => {
    const [a, b, c] = await lobbyOf('A', 'B', 'C');
    const asked = async () => (challenge(a, b), a.settle());
    await asked();
    challenge(b, a);
    challenge(c, b);
    expect([await b.notice(), await c.notice(), b.state.challenge.isMine]).toEqual([
      'crossed',
      'notFree',
      false,
    ]);
    b.send({ type: 'decline' });
    expect(await a.notice()).toBe('declined');
    await asked();
    pass(RELAY_LIMITS.challengeMs + 1);
    expect([await a.notice(), await b.notice()]).toEqual(['timedOut', 'timedOut']);
    await asked();
    a.send({ type: 'exit' });
    expect(await b.notice()).toBe('withdrawn');
    await b.until((state) => !state.challenge && state.lobby.people.length === 2);
  });

  test('keeps names and classes apart', async () => {
    const [first] = await lobbyOf('Ștef');
    const other = await connected(site.url);
    other.send({ type: 'enter', nickname: ' stef', classCode: 'CLASA5A' });
    expect(await other.notice()).toBe('nicknameTaken');
    other.send({ type: 'enter', nickname: 'stef', classCode: 'CLASA6B' });
    await other.until(({ lobby }) => lobby);
    challenge(other, first);
    expect(await other.notice()).toBe('notFree');
  });
});

describe('bad input', () => {
  test.each([
    ['not JSON', (socket) => socket.send('{')],
    ['an unknown message', (socket) => socket.send('{"type":"chat","text":"hi"}')],
    ['an impossible key', (socket) => socket.send(JSON.stringify(move(1, 'Escape')))],
    ['a long message', (socket) => socket.send(JSON.stringify({ type: 'open', title: 'x'.repeat(2000) }))],
    ['a huge message', (socket) => socket.send(Buffer.alloc(2 * RELAY_LIMITS.messageBytes))],
    ['a flood', (socket) => Array.from({ length: 500 }, () => socket.send('{"type":"leave"}'))],
  ])('%s costs only its sender', async (_, misbehave) => {
    const { host, guest } = await roomOfTwo(site.url);
    const culprit = await connected(site.url);
    misbehave(culprit.socket);
    await culprit.closed;
    guest.send(move(1));
    expect(await host.next('move')).toEqual(move(1));
  });

  test('wrong codes are slowed down, and a classmate at the same address still gets in', async () => {
    const [guesser, host, classmate] = await Promise.all([1, 2, 3].map(() => connected(site.url)));
    for (let tries = 0; tries < 100; tries++) guesser.send({ type: 'join', code: `WRONG${tries}` });
    await guesser.settle();
    expect(guesser.received('notice')).toHaveLength(RELAY_LIMITS.misses.burst);
    host.send({ type: 'open', title: 'Game' });
    classmate.send({ type: 'join', code: (await host.until(({ room }) => room)).room.code });
    await classmate.settle();
    pass(1000 / RELAY_LIMITS.misses.perSecond);
    expect((await classmate.until(({ room }) => room)).room.role).toBe('guest');
  });

  test('a reader that does not read holds little memory, and catches up with the latest view', async () => {
    const { host, guest } = await roomOfTwo(site.url);
    guest.socket.pause();
    const unsent = () => site.relay.clients.get(guest.token).socket.bufferedAmount;
    for (let views = 0; views < 400; views++) {
      clock += 50;
      host.send({ type: 'views', guest: 'x'.repeat(100_000) });
      await host.settle();
    }
    expect(unsent()).toBeGreaterThan(RELAY_LIMITS.unsentBytes.skip);
    expect(unsent()).toBeLessThan(300_000);
    host.messages.length = 0;
    guest.socket.resume();
    expect((await host.next('state')).state.room.role).toBe('host');
  });

  test("another site's page cannot connect", async () => {
    const socket = new WebSocket(`${site.url.replace('http', 'ws')}relay`, { origin: 'http://other.test' });
    await expect(once(socket, 'open')).rejects.toThrow();
  });
});
