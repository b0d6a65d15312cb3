import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packCommandText } from '../words/cli.ts';
import { phrase, translate } from '../../platform/i18n/message.ts';
import { packToolText } from '../words/pack-tools.ts';
import { excerptOf } from '../../steps/code/guess/excerpt.ts';
import { guessText } from '../../steps/code/words/guess.ts';
import { holeText } from '../../steps/code/words/holes.ts';
import { proofText } from '../../packs/words/packs.ts';
import { uncheckedText } from '../../packs/words/unchecked.ts';
import { StuckError } from '../../platform/workers/job-runner.ts';
import { expandDiffs } from '../../packs/expand-diffs.ts';
import { withLineOfField } from '../../packs/field-issue.ts';
import type { PackFiles, PackIssue } from '../../packs/pack.ts';
import { textFaults } from '../../packs/prove-texts.ts';
import { recordTranslations, staleTranslations } from '../../packs/translations.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { isPackFolder } from '../../server/pack-folder.ts';
import { kindFaults } from '../../steps/prove-pack.ts';
import { requireWhole } from '../../steps/read-pack.ts';
import { writing } from '../files.ts';
import { EXIT, JSON_OPTION, type Command } from '../command.ts';
import { withJobs } from '../jobs.ts';
import { openPackFiles, packOf, UnsoundPack } from '../packs.ts';
import { print, printError, printJson } from '../terminal.ts';
import type { Hole } from '../../packs/hole.ts';
import { proofRequest } from '../../packs/examples.ts';

function issueOf(file: string, { line, before, after, keys, what }: Hole): PackIssue {
  const difference = keys ? phrase(proofText.afterKeys, { keys, what }) : what;
  const values = { before: before.split('\n')[0] ?? '', after, what: difference };
  return { file, line, what: phrase(after ? holeText.changed : holeText.dropped, values) };
}

async function confirmTranslations(folder: string, files: PackFiles): Promise<PackFiles> {
  if (!(await isPackFolder(folder))) throw refusal(packToolText.translatedNeedsFolder);
  const confirmed = recordTranslations(files, () => true);
  for (const [name, text] of Object.entries(confirmed)) {
    const path = join(folder, name);
    if (text !== files[name]) await writing(path, () => writeFile(path, text));
  }
  return confirmed;
}

export const check: Command = {
  summary: packCommandText.checkSummary,
  operands: ['PACK'],
  options: {
    holes: { help: packToolText.holesOption },
    translated: { help: packToolText.translatedOption },
    ...JSON_OPTION,
  },

  async run({ locale, options, operands: [name = ''] }) {
    const written = await openPackFiles(name);
    const pack = requireWhole(packOf(written));
    const files = options.translated === undefined ? written : await confirmTranslations(name, written);
    const stale = staleTranslations(files).map(({ issue }) => ({
      ...issue,
      what: phrase(packToolText.howToConfirm, { what: issue.what }),
    }));
    const issues = [...textFaults(files), ...stale, ...(await kindFaults(files, pack))];
    const unchecked: { step: string; message: string }[] = [];
    const guessed: { step: string; message: string; answer: string }[] = [];
    await withJobs(async (jobs) => {
      for (const { id: stepId, solution } of pack.steps) {
        try {
          const found = await jobs.run('prove', proofRequest(pack, stepId));
          issues.push(...found.map((issue) => withLineOfField(files, issue)));
          const answer = found.length > 0 ? undefined : await jobs.run('guess', { pack, stepId });
          if (answer !== undefined)
            guessed.push({ step: stepId, message: translate(locale, guessText.passes), answer });
          const holes = options.holes === undefined ? [] : await jobs.run('holes', { pack, stepId });
          issues.push(...holes.map((hole) => issueOf(solution, hole)));
        } catch (error) {
          if (!(error instanceof StuckError)) throw error;
          unchecked.push({ step: stepId, message: translate(locale, uncheckedText.step, { step: stepId }) });
        }
      }
    });
    for (const { step, message, answer } of guessed) {
      const warning = translate(locale, guessText.warning, { file: `${step}/step.yaml`, what: message });
      printError(
        [warning, excerptOf(answer).replace(/^/gm, '    '), translate(locale, guessText.advice)].join('\n'),
      );
    }
    for (const { message } of unchecked) printError(message);
    if (issues.length > 0) throw new UnsoundPack(issues.map(expandDiffs(files).asWritten));
    if (unchecked.length > 0) {
      if (options.json !== undefined) printJson({ passed: null, problems: [], unchecked });
      return EXIT.unchecked;
    }
    if (options.json !== undefined)
      printJson({
        passed: true,
        problems: [],
        steps: pack.steps.length,
        ...(guessed.length > 0 && { warnings: guessed }),
      });
    else if (guessed.length > 0)
      print(translate(locale, guessText.total, { pack: pack.id, count: guessed.length }));
    else print(translate(locale, packCommandText.sound, { pack: pack.id, count: pack.steps.length }));
    if (options.json === undefined && recordTranslations(files) !== files && (await isPackFolder(name)))
      print(translate(locale, packToolText.translationsUnrecorded));
    return EXIT.success;
  },
};
