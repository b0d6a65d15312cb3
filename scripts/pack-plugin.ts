import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import { TEACHER_FOLDER } from '../src/app/offline/classroom-files.ts';
import { say } from '../src/platform/i18n/message.ts';
import { parseMarkdown } from '../src/packs/markdown.ts';
import { withParsedTexts } from '../src/packs/built-pack.ts';
import { coverOf } from '../src/packs/cover.ts';
import type { Pack, PackFiles } from '../src/packs/pack.ts';
import { deltaOfFiles } from '../src/packs/pack-delta.ts';
import { NOTES_YAML, packChecksum } from '../src/packs/pack-versions.ts';
import { withoutTeacherNotes } from '../src/packs/teacher-notes/file.ts';
import { packFoldersIn, readPackFolder } from '../src/server/pack-folder.ts';

const FOR_LEARNERS = 'virtual:shipped-packs';
const FOR_TEACHERS = 'virtual:teacher-files';
const ROOT = 'lessons';
const MODEL_TESTS = 'model-tests';

type Reader = typeof import('../src/steps/read-pack.ts');
type Publish = (fileName: string, source: string | Uint8Array) => string;

interface PackFolder {
  readonly name: string;
  readonly files: PackFiles;
}

/** A plain import would have Vite bundle the step kinds' pages into its own configuration. */
async function loadReader(): Promise<(root: string, folder: PackFolder) => Pack> {
  const { readPack } = (await runnerImport<Reader>('./src/steps/read-pack.ts')).module;
  return (root, { name, files }) => {
    const reading = readPack(files);
    if (reading.pack) return reading.pack;
    const faults = reading.issues.map(
      ({ file, line, what }) => `${root}/${name}/${file}:${line}: ${say('en', what)}`,
    );
    throw new Error(faults.join('\n'));
  };
}

async function foldersIn(root: string, watch: (path: string) => void): Promise<PackFolder[]> {
  const folders = [];
  for (const name of await packFoldersIn(root)) {
    const files = await readPackFolder(join(root, name));
    for (const path of Object.keys(files)) watch(join(process.cwd(), root, name, path));
    folders.push({ name, files });
  }
  return folders;
}

async function forLearners(folders: readonly PackFolder[], publish: Publish): Promise<unknown> {
  const read = await loadReader();
  const asset = (name: string, ending: string, source: string | Uint8Array): string =>
    publish(
      `assets/${name}-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.${ending}`,
      source,
    );
  const entries = folders.map(({ name, files }) => {
    const pack = read(ROOT, { name, files });
    return {
      cover: coverOf(pack),
      checksum: packChecksum(files),
      url: asset(`pack-${name}`, 'json', JSON.stringify(withParsedTexts(pack, parseMarkdown))),
      filesDeltaUrl: asset(`files-${name}`, 'bin', deltaOfFiles(pack, withoutTeacherNotes(files))),
    };
  });
  return entries.sort((a, b) => (a.cover.order ?? Infinity) - (b.cover.order ?? Infinity));
}

function forTeachers(
  shipped: readonly PackFolder[],
  models: readonly PackFolder[],
  publish: Publish,
): unknown {
  const apart = (name: string, files: PackFiles): string =>
    publish(`${TEACHER_FOLDER}${name}.json`, JSON.stringify(files));
  const notes = shipped.flatMap(({ name, files: { [NOTES_YAML]: text } }) =>
    text === undefined ? [] : [[name, apart(`notes-${name}`, { [NOTES_YAML]: text })] as const],
  );
  const modelTests = models.map(({ name, files }) => [name, apart(`test-${name}`, files)] as const);
  return { notes: Object.fromEntries(notes), modelTests: Object.fromEntries(modelTests) };
}

/** Reads the shipped packs while building, so that a lesson needs no parser of YAML or Markdown. */
export function shippedPacks(): Plugin {
  return {
    name: 'shipped-packs',
    resolveId: (id) => ([FOR_LEARNERS, FOR_TEACHERS].includes(id) ? `\0${id}` : null),
    async load(id) {
      if (id !== `\0${FOR_LEARNERS}` && id !== `\0${FOR_TEACHERS}`) return null;
      const publish: Publish = (fileName, source) => {
        if (this.environment.mode === 'dev') return `data:;base64,${Buffer.from(source).toString('base64')}`;
        this.emitFile({ type: 'asset', fileName, source });
        return fileName;
      };
      const watch = (path: string): void => this.addWatchFile(path);
      const shipped = await foldersIn(ROOT, watch);
      const value =
        id === `\0${FOR_LEARNERS}`
          ? await forLearners(shipped, publish)
          : forTeachers(shipped, await foldersIn(MODEL_TESTS, watch), publish);
      return `export default ${JSON.stringify(value)};`;
    },
  };
}
