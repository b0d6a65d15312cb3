import { WorkerPool } from '../../runs/live/worker-pool.ts';
import { spawner } from '../../platform/workers/spawner.ts';
import { readEmbedded } from './game-file.ts';

let pool: Promise<WorkerPool> | undefined;

async function openPool(): Promise<WorkerPool> {
  const { workerScript, wasmBase64 } = readEmbedded('engine');
  const wasm = await WebAssembly.compile(Uint8Array.from(atob(wasmBase64), (byte) => byte.charCodeAt(0)));
  // A page from the disk may not start a module Worker, so the script is made as strict as a module would be.
  const url = URL.createObjectURL(new Blob(['"use strict";', workerScript], { type: 'text/javascript' }));
  return new WorkerPool(
    spawner(() => new Worker(url, { name: 'live' })),
    Promise.resolve(wasm),
    crossOriginIsolated,
  );
}

/** In an exported game, the build puts this file in the place of `runs/browser/live-pool.ts`. */
export function livePool(): Promise<WorkerPool> {
  pool ??= openPool();
  return pool;
}
