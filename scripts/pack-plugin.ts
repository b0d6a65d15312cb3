import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import { LOCALES, type Locale } from '../src/platform/i18n/locale.ts';
import { say } from '../src/platform/i18n/message.ts';
import { parseMarkdown } from '../src/packs/markdown.ts';
import { coverOf, type Pack } from '../src/packs/pack.ts';
import { deltaFrom, markdownTextsOf } from '../src/packs/pack-delta.ts';
import { packChecksum } from '../src/packs/pack-versions.ts';
import { packFoldersIn, readPackFolder } from '../src/server/pack-folder.ts';

const MODULE = 'virtual:shipped-packs';
const ROOT = 'lessons';

type Reader = typeof import('../src/steps/read-pack.ts');

/** A plain import would have Vite bundle the step kinds' pages into its own configuration. */
async function loadReader(): Promise<Reader> {
  return (await runnerImport<Reader>('./src/steps/read-pack.ts')).module;
}

function parsedTextsDelta(pack: Pack, locale: Locale): Uint8Array {
  const texts = markdownTextsOf(pack, locale);
  return deltaFrom(texts, texts.map(parseMarkdown));
}

/** Reads the shipped packs while building, so that a lesson needs no parser of YAML or Markdown. */
export function shippedPacks(): Plugin {
  return {
    name: 'shipped-packs',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const publish = (name: string, ending: string, source: string | Uint8Array): string => {
        if (this.environment.mode === 'dev') return `data:;base64,${Buffer.from(source).toString('base64')}`;
        const fileName = `assets/${name}-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.${ending}`;
        this.emitFile({ type: 'asset', fileName, source });
        return fileName;
      };
      const { readPack } = await loadReader();
      const entries = [];
      for (const name of await packFoldersIn(ROOT)) {
        const files = await readPackFolder(join(ROOT, name));
        for (const path of Object.keys(files)) this.addWatchFile(join(process.cwd(), ROOT, name, path));
        const reading = readPack(files);
        if (!reading.pack) {
          const faults = reading.issues.map(
            ({ file, line, what }) => `${ROOT}/${name}/${file}:${line}: ${say('en', what)}`,
          );
          return this.error(faults.join('\n'));
        }
        const { pack } = reading;
        entries.push({
          cover: coverOf(pack),
          checksum: packChecksum(files),
          url: publish(`pack-${name}`, 'json', JSON.stringify(pack)),
          filesDeltaUrl: publish(`files-${name}`, 'bin', deltaFrom(pack, files)),
          textsDeltaUrls: Object.fromEntries(
            LOCALES.map((locale) => [
              locale,
              publish(`texts-${name}-${locale}`, 'bin', parsedTextsDelta(pack, locale)),
            ]),
          ),
        });
      }
      entries.sort((a, b) => (a.cover.order ?? Infinity) - (b.cover.order ?? Infinity));
      return `export default ${JSON.stringify(entries)};`;
    },
  };
}
