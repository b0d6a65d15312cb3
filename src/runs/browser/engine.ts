import wasmUrl from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { fetchBytes } from '../../platform/load-error.ts';
import { checkVersion } from '../../platform/ui/site-version.ts';

/** Remembers a success, and tries again after a failure: the network may be back. */
export function loadOnce<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => {
    loaded ??= load().catch((error: unknown) => {
      loaded = undefined;
      void checkVersion();
      throw error;
    });
    return loaded;
  };
}

/** Compiled once, here, and handed to every Worker. Not streamed, since some hosts give wasm a wrong type. */
export const loadWasm = loadOnce(async () => WebAssembly.compile(await fetchBytes(wasmUrl)));
