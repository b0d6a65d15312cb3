import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { translate } from '../../platform/i18n/message.ts';
import { packToolText } from '../words/pack-tools.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { PACK_FILE_EXTENSION, packFileName, teacherFileName, writePackFile } from '../../packs/pack-file.ts';
import type { Pack } from '../../packs/pack.ts';
import { clash, packChecksum } from '../../packs/pack-versions.ts';
import { faultsIn, giveawaysIn, testFilesOf } from '../../steps/for-test.ts';
import { readPack } from '../../steps/read-pack.ts';
import { hasTeacherNotes, withoutTeacherNotes } from '../../packs/teacher-notes/file.ts';
import { EXIT, JSON_OPTION, type Command } from '../command.ts';
import { writing } from '../files.ts';
import { withJobs } from '../jobs.ts';
import { describeIssue, findPackFiles, issueAsJson, openPackFiles, packOf } from '../packs.ts';
import { print, printError, printJson } from '../terminal.ts';

/** Two packs may have one title, and one must not replace the other's file. */
async function usualPath(pack: Pack, path: string): Promise<string> {
  const files = await findPackFiles(path).catch(() => undefined);
  const isTaken = files && readPack(files).pack?.id !== pack.id;
  return isTaken ? `${basename(path, PACK_FILE_EXTENSION)} (${pack.id})${PACK_FILE_EXTENSION}` : path;
}

export const pack: Command = {
  summary: packToolText.packSummary,
  operands: ['DIR'],
  options: {
    out: { value: 'FILE', help: packToolText.outOption },
    'for-test': { help: packToolText.forTestOption },
    'with-notes': { help: packToolText.withNotesOption },
    ...JSON_OPTION,
  },

  async run({ locale, options, operands: [folder = ''] }) {
    const whole = await openPackFiles(folder);
    packOf(whole);
    const isForTest = options['for-test'] !== undefined;
    const keepsNotes = options['with-notes'] !== undefined;
    if (isForTest && keepsNotes) throw refusal(packToolText.testHasNoNotes);
    const given = keepsNotes ? whole : withoutTeacherNotes(whole);
    const files = isForTest ? await withJobs((jobs) => testFilesOf(given, jobs)) : given;
    const read = packOf(files);
    const path =
      options.out ?? (await usualPath(read, (keepsNotes ? teacherFileName : packFileName)(read, locale)));
    const replaced = await findPackFiles(path).catch(() => undefined);
    // An earlier pack file is there to be replaced; anything else is somebody's work.
    if (existsSync(path) && !replaced) throw refusal(packToolText.notAPackFile, { path });
    const before = replaced && readPack(replaced).pack;
    // One way the solutions would be lost, and the other they would reach the learners.
    if (replaced && !before?.forTest !== !read.forTest)
      throw refusal(read.forTest ? packToolText.wouldLoseWhole : packToolText.wouldGiveSecrets, { path });
    if (replaced && hasTeacherNotes(replaced) && !keepsNotes)
      throw refusal(packToolText.wouldLoseNotes, { path });
    await writing(path, () => writeFile(path, writePackFile(files)));
    const warnings = isForTest
      ? [...(await withJobs((jobs) => faultsIn(whole, jobs))), ...giveawaysIn(whole, files)]
      : [];
    for (const issue of warnings) printError(describeIssue(locale, issue));
    const copy = { cover: read, checksum: packChecksum(files) };
    if (before && clash(copy, { cover: before, checksum: packChecksum(replaced) }))
      printError(translate(locale, packToolText.sameVersion, { version: read.version }));
    if (options.json !== undefined)
      printJson({
        file: path,
        ...(isForTest && { warnings: warnings.map((issue) => issueAsJson(locale, issue)) }),
      });
    else print(translate(locale, packToolText.written, { path }));
    if (options.json === undefined && hasTeacherNotes(whole) && !keepsNotes && !isForTest)
      print(translate(locale, packToolText.notesLeftOut));
    return EXIT.success;
  },
};
