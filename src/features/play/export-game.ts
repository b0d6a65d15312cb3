import wasmUrl from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import playerUrl from 'virtual:standalone-player';
import type { Source } from '../../language/source.ts';
import { fileNameFor } from '../../platform/files/file-name.ts';
import { fetchFile, fetchJson } from '../../platform/load-error.ts';
import { download } from '../../platform/ui/files.ts';
import { locale } from '../../platform/ui/settings.ts';
import { workerScriptUrl } from '../../platform/workers/site-worker.ts';
import { gameFile, type PlayerPage } from './game-file.ts';

async function base64Of(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** Downloads a program as a page that plays on its own, with the very engine and Worker that this site runs. */
export async function exportGame(name: string, source: Source): Promise<void> {
  const [player, workerScript, wasmBase64] = await Promise.all([
    fetchJson<PlayerPage>(playerUrl),
    fetchFile(workerScriptUrl()).then((file) => file.text()),
    fetchFile(wasmUrl).then(base64Of),
  ]);
  const page = gameFile({ name, locale: locale.value, source }, { workerScript, wasmBase64 }, player);
  download(fileNameFor(name, '.html'), page, 'text/html');
}
