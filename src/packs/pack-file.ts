import { strToU8, zipSync } from 'fflate';
import { phrase } from '../platform/i18n/message.ts';
import { packFileText } from './words/pack-file.ts';
import { refusal } from '../platform/i18n/user-error.ts';
import { megabytes } from '../platform/files/limits.ts';
import { decodeLink, encodeLink } from '../platform/transfer/link.ts';
import { isZip, zipEntries } from './zip.ts';
import { PACK_LIMITS } from './limits.ts';
import { isPackPath, PackFileCollector } from './pack-files.ts';
import type { PackFiles } from './pack.ts';
import { openFileText } from '../platform/files/words/open-file.ts';
import { transferText } from '../platform/transfer/words/transfer.ts';

export const PACK_FILE_EXTENSION = '.aprindepack';
/** Longer links are cut by mail and chat programs. */
const LONGEST_LINK = 30_000;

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
export function readPackFile(bytes: Uint8Array): PackFiles {
  if (bytes.length > PACK_LIMITS.bytes)
    throw refusal(openFileText.fileTooBig, { megabytes: megabytes(PACK_LIMITS.bytes) });
  if (!isZip(bytes)) throw refusal(packFileText.notAPack);
  const entries = zipEntries(bytes)
    .map((entry) => ({ ...entry, name: safePath(entry.name) }))
    .filter(({ name }) => isPackPath(name));
  const roots = entries
    .flatMap(({ name }) => /^(.*\/)?pack\.yaml$/i.exec(name)?.slice(1) ?? [])
    .map((root = '') => root);
  const [root, other] = roots.sort((a, b) => a.length - b.length);
  if (root === undefined) throw refusal(packFileText.noPackYaml);
  if (other !== undefined && !other.startsWith(root)) throw refusal(packFileText.severalPacks);

  const collector = new PackFileCollector();
  for (const entry of entries.filter(({ name }) => name.startsWith(root))) {
    const path = entry.name.slice(root.length);
    // Twice the limit and a mark: saving as UTF-16 must not be what makes a file too big.
    const content = entry.read(2 * PACK_LIMITS.fileBytes + 2);
    const problem = phrase(openFileText.fileTooBig, { megabytes: megabytes(PACK_LIMITS.fileBytes) });
    if (!content) throw refusal(openFileText.inFile, { path, problem });
    collector.add(path, content);
  }
  return collector.files;
}

/** Gives nothing for a pack that is too big to travel as a link. */
export function encodePackLink(files: PackFiles): string | undefined {
  const link = encodeLink({ files });
  return link && link.length <= LONGEST_LINK ? link : undefined;
}

export function decodePackLink(text: string): PackFiles {
  return decodeLink(text, (value) => {
    const collector = new PackFileCollector();
    for (const [name, content] of Object.entries((value as { files: Record<string, unknown> }).files)) {
      if (typeof content !== 'string') throw refusal(transferText.linkDamaged);
      if (isPackPath(safePath(name))) collector.add(safePath(name), strToU8(content));
    }
    return collector.files;
  });
}
