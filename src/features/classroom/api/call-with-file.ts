/** The calls that carry a file. They have no time limit, since a school's data may take minutes. */
import { RESTORE_CHOICE_HEADER } from './backup.ts';
import type { BackupPreview, DownloadInputs, FileCallName, RestoreChoice, RestoreReport } from './backup.ts';
import { resultOf, serverAway, type Caller } from './call-server.ts';
import { API_PATH } from './calls.ts';

function post(
  name: FileCallName,
  body: Blob | string,
  { token = '', base = '' }: Caller,
  moreHeaders: Record<string, string> = {},
): Promise<Response> {
  const headers = { Authorization: `Bearer ${token}`, ...moreHeaders };
  return fetch(base + API_PATH + name, { method: 'POST', headers, body }).catch(serverAway);
}

/** Gives the whole file, or rejects with a `CallRefusal` or with `ServerAway`. */
export async function fetchFile<Name extends keyof DownloadInputs>(
  name: Name,
  input: DownloadInputs[Name],
  caller: Caller,
): Promise<Blob> {
  const response = await post(name, JSON.stringify(input), caller);
  // A school's filter may answer with a page of its own.
  const isFile = response.ok && /^application\/g?zip$/.test(response.headers.get('Content-Type') ?? '');
  return isFile ? response.blob().catch(serverAway) : resultOf(response).then(serverAway);
}

export async function previewBackup(file: Blob, caller: Caller): Promise<BackupPreview> {
  return resultOf(await post('previewBackup', file, caller));
}

export async function sendBackup(file: Blob, caller: Caller, choice?: RestoreChoice): Promise<RestoreReport> {
  const headers = choice && { [RESTORE_CHOICE_HEADER]: JSON.stringify(choice) };
  return resultOf(await post('restoreBackup', file, caller, headers));
}
