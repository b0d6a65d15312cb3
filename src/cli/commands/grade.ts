import { packCommandText } from '../words/cli.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { say, translate } from '../../platform/i18n/message.ts';
import { ifStuck } from '../../packs/stuck.ts';
import { withWords, wordFiller } from '../../packs/exercise.ts';
import { failureMessage } from '../../packs/failure-text.ts';
import type { Pack, PackIssue, Step } from '../../packs/pack.ts';
import { isForTeacher, isPackFault, NOT_MARKED, type Failure } from '../../packs/verdict.ts';
import { uncheckedText } from '../../packs/words/unchecked.ts';
import type { Content } from '../../platform/storage/work.ts';
import { EXIT, JSON_OPTION, type Command } from '../command.ts';
import { withJobs } from '../jobs.ts';
import { openPackFiles, packOf, splitStepName, stepOf, UnsoundPack } from '../packs.ts';
import { quoted } from '../quote.ts';
import { readMapFile, readText } from '../source.ts';
import { print, printError, printJson } from '../terminal.ts';
import { exerciseOf } from '../../steps/exercise.ts';
import { kindOf } from '../../steps/kinds.ts';
import { contentOf } from '../../platform/storage/content-field.ts';
import { answerFile } from '../../packs/answer-file.ts';

export const grade: Command = {
  summary: packCommandText.gradeSummary,
  operands: ['PACK/STEP', 'FILE'],
  options: JSON_OPTION,

  async run({ locale, options, operands: [name = '', path = ''] }) {
    const { packName, stepId } = splitStepName(name);
    const pack = packOf(await openPackFiles(packName));
    const step = stepOf(pack, stepId);
    const input = {
      exercise: exerciseOf(pack, step, locale),
      answer: await readAnswer(path, pack, step, locale),
      isForLearner: true,
    };
    const verdict = await withJobs((jobs) => jobs.run('grade', input).catch(ifStuck(undefined)));
    if (!verdict || isUndecided(verdict.failure)) {
      const message = verdict?.failure
        ? failureMessage(locale, verdict.failure)
        : uncheckedText.answer[locale];
      if (options.json !== undefined) printJson({ passed: null, failures: [], unchecked: [{ message }] });
      else print(message);
      return EXIT.unchecked;
    }
    const { passed, failure } = verdict;
    if (options.json !== undefined)
      printJson({ passed, failures: failure ? [failureAsJson(locale, failure)] : [] });
    else print(failure ? describeFailure(locale, failure) : packCommandText.passed[locale]);
    return passed ? EXIT.success : EXIT.fault;
  },
};

function isUndecided(failure?: Failure): boolean {
  return isPackFault(failure) || isForTeacher(failure) || failure?.code === NOT_MARKED;
}

async function readAnswer(path: string, pack: Pack, step: Step, locale: Locale): Promise<Content> {
  const { answer, files } = kindOf(step);
  const given = await files.readGiven?.({
    path,
    text: () => readText(path),
    map: () => readMapFile(path),
    warn: (what) => printError(`${path}: ${say(locale, what)}`),
  });
  if (given !== undefined) return contentOf(answer.write(given));
  const text = await readText(path);
  if (files.answerOfText) return contentOf(answer.write(files.answerOfText(text)));
  // The pack's own files can be graded as they stand.
  if (!files.format) return { source: withWords(pack, step, locale, text) };
  const issues: PackIssue[] = [];
  const parsed = files.format.read(answerFile(path, text, issues));
  if (issues.length > 0) throw new UnsoundPack(issues);
  const fill = wordFiller({ ...pack.words, ...step.words }, locale);
  return contentOf(answer.write(files.format.answerOf(parsed, fill)));
}

function failureAsJson(locale: Locale, failure: Failure): object {
  const { replay, expected, actual, problem } = failure;
  // `run` cannot change a variable, so such a failure has no keys that repeat it.
  const repeat = replay && !replay.with ? replay : undefined;
  return {
    message: failureMessage(locale, failure),
    keys: repeat?.keys,
    seed: repeat?.seed === 1 ? undefined : repeat?.seed,
    players: repeat?.players,
    answers: repeat?.answers?.join() || undefined,
    lines: repeat?.lines,
    line: problem?.line,
    map: failure.route?.map ?? replay?.map,
    start: failure.route?.start,
    goal: failure.route?.goal,
    role: failure.role?.id,
    expected,
    actual,
  };
}

function describeFailure(locale: Locale, failure: Failure): string {
  const { replay, expected, actual } = failure;
  const lines = [`${packCommandText.failed[locale]} ${failureMessage(locale, failure)}`];
  if (replay?.keys && !replay.with) {
    const options = `--keys ${quoted(replay.keys)}${replay.seed === 1 ? '' : ` --seed ${replay.seed}`}`;
    lines.push(translate(locale, packCommandText.repeatWith, { options }));
  }
  if (replay?.lines?.length) {
    const typed = replay.lines.map((line) => JSON.stringify(line)).join(', ');
    lines.push(translate(locale, packCommandText.typedLines, { typed }));
  }
  const left = expected ? [packCommandText.expected[locale], ...expected] : [];
  const right = actual ? [packCommandText.actual[locale], ...actual] : [];
  const width = Math.max(0, ...left.map((row) => row.length + 3));
  for (let row = 0; row < Math.max(left.length, right.length); row++)
    lines.push((left[row] ?? '').padEnd(width) + (right[row] ?? ''));
  return lines.join('\n');
}
