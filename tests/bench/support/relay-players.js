import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import { runnerImport } from 'vite';

const { module: games } = await runnerImport(fileURLToPath(import.meta.resolve('./relay-games.ts')));
const rooms = await games.openRooms(workerData.url, workerData.count);
parentPort.postMessage('ready');
const [seconds] = await once(parentPort, 'message');
parentPort.postMessage(await games.playGames(rooms, seconds));
