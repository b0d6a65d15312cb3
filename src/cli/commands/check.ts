import { packCommandText } from '../words/cli.ts';
import { phrase, translate } from '../../platform/i18n/message.ts';
import { packToolText } from '../words/pack-tools.ts';
import { holeText } from '../../steps/code/words/holes.ts';
import { proofText } from '../../packs/words/packs.ts';
import { uncheckedText } from '../../packs/words/unchecked.ts';
import { StuckError } from '../../platform/workers/job-runner.ts';
import { expandDiffs } from '../../packs/expand-diffs.ts';
import type { PackIssue } from '../../packs/pack.ts';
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

export const check: Command = {
  summary: packCommandText.checkSummary,
  operands: ['PACK'],
  options: { holes: { help: packToolText.holesOption }, ...JSON_OPTION },

  async run({ locale, options, operands: [name = ''] }) {
    const files = await openPackFiles(name);
    const pack = packOf(files);
    const issues: PackIssue[] = [];
    const unchecked: { step: string; message: string }[] = [];
    await withJobs(async (jobs) => {
      for (const { id: stepId, solution } of pack.steps) {
        try {
          issues.push(...(await jobs.run('prove', proofRequest(pack, stepId))));
          const holes = options.holes === undefined ? [] : await jobs.run('holes', { pack, stepId });
          issues.push(...holes.map((hole) => issueOf(solution, hole)));
        } catch (error) {
          if (!(error instanceof StuckError)) throw error;
          unchecked.push({ step: stepId, message: translate(locale, uncheckedText.step, { step: stepId }) });
        }
      }
    });
    for (const { message } of unchecked) printError(message);
    if (issues.length > 0) throw new UnsoundPack(issues.map(expandDiffs(files).asWritten));
    if (unchecked.length > 0) {
      if (options.json !== undefined) printJson({ passed: null, problems: [], unchecked });
      return EXIT.unchecked;
    }
    if (options.json !== undefined) printJson({ passed: true, problems: [], steps: pack.steps.length });
    else print(translate(locale, packCommandText.sound, { pack: pack.id, count: pack.steps.length }));
    return EXIT.success;
  },
};
