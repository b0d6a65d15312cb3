import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { translate } from '../../platform/i18n/message.ts';
import { packToolText } from '../words/pack-tools.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { examplePack } from '../../features/studio/model/example-pack.ts';
import { recordTranslations } from '../../packs/translations.ts';
import { EXIT, JSON_OPTION, type Command } from '../command.ts';
import { writing } from '../files.ts';
import { openPackFiles } from '../packs.ts';
import { print, printJson } from '../terminal.ts';
import { withoutAccents } from '../../platform/accents.ts';

function idOf(folder: string): string {
  const plain = withoutAccents(basename(resolve(folder))).toLowerCase();
  return (
    plain
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 60) || 'pack'
  );
}

export const newPack: Command = {
  summary: packToolText.newSummary,
  operands: ['DIR'],
  options: { from: { value: 'PACK', help: packToolText.fromOption }, ...JSON_OPTION },

  async run({ locale, options, operands: [path = ''] }) {
    const isFree = await readdir(path).then(
      (names) => names.length === 0,
      ({ code }: NodeJS.ErrnoException) => code === 'ENOENT',
    );
    if (!isFree) throw refusal(packToolText.notEmpty, { path });
    const files =
      options.from === undefined
        ? examplePack(idOf(path), locale)
        : recordTranslations(await openPackFiles(options.from));
    await writing(path, async () => {
      for (const [name, text] of Object.entries(files)) {
        await mkdir(dirname(join(path, name)), { recursive: true });
        await writeFile(join(path, name), text, { flag: 'wx' });
      }
    });
    if (options.json !== undefined) printJson({ folder: path, files: Object.keys(files) });
    else print(translate(locale, packToolText.started, { path }));
    return EXIT.success;
  },
};
