import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { move, roomOfTwo } from '../../unit/support/relay.ts';

export const MOVES_A_SECOND = 5;

export async function openRooms(url, count) {
  const rooms = [];
  while (rooms.length < count)
    rooms.push(...(await Promise.all(Array.from({ length: 20 }, () => roomOfTwo(url)))));
  return rooms;
}

/** Gives each move's time from guest to host. Fails if one is lost or out of order. */
export async function playGames(rooms, seconds) {
  const delays = [];
  const total = MOVES_A_SECOND * seconds;

  // Each move is confirmed and answered with a view of a usual size, as a host's browser does.
  const play = async ({ host, guest }, index) => {
    const [sentAt, heard, seen] = [[], [], []];
    for (const { socket } of [host, guest]) socket.removeAllListeners('message');
    host.socket.on('message', (data) => {
      const { type, number } = JSON.parse(data);
      if (type !== 'move') return;
      delays.push(performance.now() - sentAt[number]);
      heard.push(number);
      host.send({ type: 'took', game: 1, number });
      host.send({ type: 'views', guest: String(number).padEnd(400) });
    });
    const finished = new Promise((resolve) => {
      guest.socket.on('message', (data) => {
        const { view } = JSON.parse(data);
        if (view && seen.push(Number(view)) === total) resolve();
      });
    });
    const start = performance.now() + (index * 1000) / MOVES_A_SECOND / rooms.length;
    for (let number = 1; number <= total; number++) {
      await sleep(start + (number * 1000) / MOVES_A_SECOND - performance.now());
      sentAt[number] = performance.now();
      guest.send(move(number));
    }
    await Promise.race([finished, sleep(10_000, undefined, { ref: false })]);
    const inOrder = Array.from({ length: total }, (_, at) => at + 1);
    assert.deepEqual([heard, seen], [inOrder, inOrder]);
  };
  await Promise.all(rooms.map(play));
  return delays;
}

/** Opens rooms on a thread of their own, so that no move's time includes what other clients were doing. Gives their `playGames`. */
export async function openRoomsApart(url, count) {
  const worker = new Worker(new URL('relay-players.js', import.meta.url), { workerData: { url, count } });
  await once(worker, 'message');
  return async (seconds) => {
    worker.postMessage(seconds);
    const [delays] = await once(worker, 'message');
    await worker.terminate();
    return delays;
  };
}
