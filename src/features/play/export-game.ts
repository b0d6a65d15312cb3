import wasmUrl from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import playerUrl from 'virtual:standalone-player';
import type { Source } from '../../language/source.ts';
import { fileNameFor } from '../../platform/files/file-name.ts';
import { download } from '../../platform/ui/files.ts';
import { locale } from '../../platform/ui/settings.ts';
import { workerScriptUrl } from '../../platform/workers/site-worker.ts';
import { gameFile, type PlayerPage } from './game-file.ts';

/** A host's page about a missing file must not end up inside a game. */
async function fetchPiece(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok || response.headers.get('Content-Type')?.startsWith('text/html'))
    throw new Error(`${url} is missing.`);
  return response;
}

async function base64Of(response: Response): Promise<string> {
  const bytes = new Uint8Array(await response.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** Downloads a program as a page that plays on its own, with the very engine and Worker that this site runs. */
export async function exportGame(name: string, source: Source): Promise<void> {
  const [player, workerScript, wasmBase64] = await Promise.all([
    fetchPiece(playerUrl).then((response) => response.json() as Promise<PlayerPage>),
    fetchPiece(workerScriptUrl()).then((response) => response.text()),
    fetchPiece(wasmUrl).then(base64Of),
  ]);
  const page = gameFile({ name, locale: locale.value, source }, { workerScript, wasmBase64 }, player);
  download(fileNameFor(name, '.html'), page, 'text/html');
}
