import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { translate } from '../../platform/i18n/message.ts';
import { packToolText } from '../words/pack-tools.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { PACK_FILE_EXTENSION, writePackFile } from '../../packs/pack-file.ts';
import { EXIT, JSON_OPTION, type Command } from '../command.ts';
import { writing } from '../files.ts';
import { findPackFiles, openPackFiles, packOf } from '../packs.ts';
import { print, printJson } from '../terminal.ts';

export const pack: Command = {
  summary: packToolText.packSummary,
  operands: ['DIR'],
  options: { out: { value: 'FILE', help: packToolText.outOption }, ...JSON_OPTION },

  async run({ locale, options, operands: [folder = ''] }) {
    const files = await openPackFiles(folder);
    const { id } = packOf(files);
    const path = options.out ?? id + PACK_FILE_EXTENSION;
    // An earlier pack file is there to be replaced; anything else is somebody's work.
    if (existsSync(path) && !(await findPackFiles(path).catch(() => undefined)))
      throw refusal(packToolText.notAPackFile, { path });
    await writing(path, () => writeFile(path, writePackFile(files)));
    if (options.json !== undefined) printJson({ file: path });
    else print(translate(locale, packToolText.written, { path }));
    return EXIT.success;
  },
};
