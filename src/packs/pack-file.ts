import { strToU8, zipSync } from 'fflate';
import { packFileText } from './words/pack-file.ts';
import { refusal } from '../platform/i18n/user-error.ts';
import { decodeLink, encodeLink } from '../platform/transfer/link.ts';
import { inFile, tooBig } from '../platform/files/refusals.ts';
import { dosNameReader } from './dos-names.ts';
import { PACK_LIMITS } from './limits.ts';
import { isPackPath, PackFileCollector } from './pack-files.ts';
import { textIn, type Pack, type PackFiles } from './pack.ts';
import { TRANSLATIONS_YAML } from './pack-versions.ts';
import { withoutTeacherNotes } from './teacher-notes/file.ts';
import { fileNameFor } from '../platform/files/file-name.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { transferText } from '../platform/transfer/words/transfer.ts';

export const PACK_FILE_EXTENSION = '.aprindepack';
/** Longer links are cut by mail and chat programs. */
const LONGEST_LINK = 30_000;

/** Such as `My lessons v2.aprindepack`, or `… v2 test.aprindepack` for a test. A long title is cut, and the version never is. */
export function packFileName({ id, title, version, forTest }: Pack, locale: Locale): string {
  const name = fileNameFor(textIn(title, locale).replaceAll('`', '').trim() || id, PACK_FILE_EXTENSION);
  return `${name.slice(0, -PACK_FILE_EXTENSION.length)} v${version}${forTest ? ' test' : ''}${PACK_FILE_EXTENSION}`;
}

/** A file that holds the teacher's notes must not be taken for the learners', nor replaced by it. */
export function teacherFileName(pack: Pack, locale: Locale): string {
  const stem = packFileName(pack, locale).slice(0, -PACK_FILE_EXTENSION.length);
  return `${stem} (${packFileText.forTeachers[locale]})${PACK_FILE_EXTENSION}`;
}

/** A zip of the pack's folder. The same files always give the same bytes. */
export function writePackFile(files: PackFiles): Uint8Array<ArrayBuffer> {
  const paths = Object.keys(files).sort();
  const entries = Object.fromEntries(paths.map((path) => [path, strToU8(files[path] ?? '')]));
  return zipSync(entries, { level: 9, mtime: new Date(2000, 0, 1) });
}

function safePath(name: string): string {
  const path = name.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
  if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)|\p{Cc}/iu.test(path))
    throw refusal(packFileText.outsidePath, { path: path.slice(0, 100) });
  return path;
}

/** The pack is where its `pack.yaml` is: Windows and macOS put a folder round what they zip. */
export async function readPackFile(bytes: Uint8Array): Promise<PackFiles> {
  if (bytes.length > PACK_LIMITS.bytes) throw tooBig(PACK_LIMITS.bytes);
  const { zipEntries } = await import('./zip.ts');
  const entries = (await zipEntries(bytes))
    .map((entry) => ({ ...entry, name: safePath(entry.name) }))
    .filter(({ name }) => isPackPath(name));
  const roots = entries
    .flatMap(({ name }) => /^(.*\/)?pack\.yaml$/i.exec(name)?.slice(1) ?? [])
    .map((root = '') => root);
  const [root, other] = roots.sort((a, b) => a.length - b.length);
  if (root === undefined) throw refusal(packFileText.noPackYaml);
  if (other !== undefined && !other.startsWith(root)) throw refusal(packFileText.severalPacks);

  const collector = new PackFileCollector();
  const dosNames = new Map<string, Uint8Array>();
  for (const entry of entries.filter(({ name }) => name.startsWith(root))) {
    const path = entry.name.slice(root.length);
    // Twice the limit and a mark: saving as UTF-16 must not be what makes a file too big.
    const content = await entry.read(2 * PACK_LIMITS.fileBytes + 2);
    if (!content) throw inFile(path, tooBig(PACK_LIMITS.fileBytes));
    await collector.add(path, content);
    // A DOS name has one byte for each letter.
    if (entry.dosName && /[^ -~]/.test(path)) dosNames.set(path, entry.dosName.subarray(-path.length));
  }
  return dosNames.size > 0 ? withDosNames(collector.files, dosNames) : collector.files;
}

function withDosNames(files: PackFiles, dosNames: ReadonlyMap<string, Uint8Array>): PackFiles {
  const yamlPaths = Object.keys(files).filter((path) => /\.yaml$/i.test(path));
  const read = dosNameReader(
    [...dosNames.values()],
    yamlPaths.map((path) => files[path] ?? ''),
  );
  const renamed = Object.entries(files).map(([path, text]) => {
    const dosName = dosNames.get(path);
    return [dosName ? safePath(read(dosName)) : path, text] as const;
  });
  return Object.fromEntries(renamed);
}

/** Gives nothing for a pack that is too big to travel as a link. */
export function encodePackLink(files: PackFiles): string | undefined {
  const needed = Object.entries(withoutTeacherNotes(files)).filter(([path]) => path !== TRANSLATIONS_YAML);
  const link = encodeLink({ files: Object.fromEntries(needed) });
  return link && link.length <= LONGEST_LINK ? link : undefined;
}

export function decodePackLink(text: string): PackFiles {
  return decodeLink(text, (value) => packFilesFrom((value as { files: Record<string, unknown> }).files));
}

/** Files that came as JSON, held to the same limits as those of a pack file. */
export function packFilesFrom(files: Readonly<Record<string, unknown>>): PackFiles {
  const collector = new PackFileCollector();
  for (const [name, content] of Object.entries(files)) {
    if (typeof content !== 'string') throw refusal(transferText.linkDamaged);
    if (isPackPath(safePath(name))) collector.addText(safePath(name), content);
  }
  return collector.files;
}
