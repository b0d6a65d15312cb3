import { refusal } from '../i18n/user-error.ts';
import { mostValuableFirst, versionsByWork } from '../storage/history.ts';
import { megabytes } from '../files/limits.ts';
import { shortName } from '../storage/limits.ts';
import type { MergeReport } from '../storage/merge.ts';
import type { Store } from '../storage/store.ts';
import { decodeTextFile, withPlainSpaces } from '../files/text-file.ts';
import { WORK_FILE_FORMAT, WORK_FILE_VERSION, workFileSchema, type WorkFile } from './work-file-schema.ts';
import { portable, type Version } from '../storage/work.ts';
import { transferText } from './words/transfer.ts';
import { TRANSFER_LIMITS } from './limits.ts';

export type { WorkFile };

export const WORK_FILE_EXTENSION = '.aprinde';

const { workFileBytes, workFileRecords } = TRANSFER_LIMITS;

/** Leaves out the least valuable versions where they would make the file too big to open again. */
export async function exportWorkFile(
  store: Pick<Store, 'snapshot'>,
  learnerName: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const { works, versions, progress } = await store.snapshot();
  const file = {
    format: WORK_FILE_FORMAT,
    version: WORK_FILE_VERSION,
    learnerName: shortName(learnerName),
    exportedAt: Date.now(),
    works: works.map(portable),
    progress,
    versions: [] as Version[],
  };
  let bytesLeft = workFileBytes - asciiJson(file).length;
  const recordsLeft = workFileRecords - works.length - progress.length;
  if (bytesLeft < 0 || recordsLeft < 0) {
    throw refusal(transferText.tooMuchToExport, { megabytes: megabytes(workFileBytes) });
  }
  for (const version of inOrderOfValue(versions).slice(0, recordsLeft)) {
    const bytes = asciiJson(version).length + ','.length;
    if (bytes > bytesLeft) continue;
    bytesLeft -= bytes;
    file.versions.push(version);
  }
  return new TextEncoder().encode(asciiJson(file));
}

/** By its name, to which mail programs and Notepad add an ending of their own, or else by how it starts. */
export async function isWorkFile(file: File): Promise<boolean> {
  if (file.name.toLowerCase().includes(WORK_FILE_EXTENSION)) return true;
  // Without its marks and zeros, UTF-16 reads as ASCII does.
  const start = (await file.slice(0, 200).text()).replace(/[^!-~]/g, '');
  return start.startsWith(`{"format":"${WORK_FILE_FORMAT}"`);
}

export async function parseWorkFile(bytes: Uint8Array): Promise<WorkFile> {
  const json = parseEnvelope(await decodeTextFile(bytes, workFileBytes));
  const lists = [json.works, json.versions, json.progress];
  const records = lists.reduce<number>((sum, list) => sum + (Array.isArray(list) ? list.length : 0), 0);
  if (records > workFileRecords) throw refusal(transferText.workFileTooMany, { count: workFileRecords });
  const parsed = workFileSchema.safeParse(json);
  if (!parsed.success || !isConsistent(parsed.data)) throw refusal(transferText.workFileDamaged);
  return parsed.data;
}

/** One transaction that only adds: of two differing texts, one becomes a version. */
export function importWorkFile(store: Store, file: WorkFile): Promise<MergeReport> {
  return store.merge(file);
}

function parseEnvelope(text: string): Record<string, unknown> {
  let json: Record<string, unknown> | null;
  try {
    json = parseJson(text) as typeof json;
  } catch {
    const wasOurs = text.trim() === '' || text.includes(WORK_FILE_FORMAT);
    throw refusal(wasOurs ? transferText.workFileDamaged : transferText.notWorkFile);
  }
  if (json?.format !== WORK_FILE_FORMAT) throw refusal(transferText.notWorkFile);
  if (typeof json.version === 'number' && json.version > WORK_FILE_VERSION) {
    throw refusal(transferText.workFileNewer);
  }
  if (json.version !== WORK_FILE_VERSION) throw refusal(transferText.workFileDamaged);
  return json;
}

/** No-break spaces are the learner's own, unless they have also got between the fields. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(withPlainSpaces(text));
  }
}

/** A repeated id would overwrite its twin, and a version without its work could never be found. */
function isConsistent({ works, versions, progress }: WorkFile): boolean {
  const workIds = new Set(works.map(({ id }) => id));
  const histories = [...versionsByWork(versions).values()];
  return (
    [works, progress, ...histories].every((list) => new Set(list.map(({ id }) => id)).size === list.length) &&
    versions.every(({ workId }) => workIds.has(workId))
  );
}

/** Every work's best version, then every work's second best, and so on. */
function inOrderOfValue(versions: readonly Version[]): Version[] {
  return [...versionsByWork(versions).values()]
    .flatMap((history) => mostValuableFirst(history).map((version, rank) => ({ version, rank })))
    .sort((first, second) => first.rank - second.rank)
    .map(({ version }) => version);
}

/** Pure ASCII reads the same in whatever encoding an editor or a mail program saves it again. */
function asciiJson(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\x7F-\uFFFF]/g, escape);
}
