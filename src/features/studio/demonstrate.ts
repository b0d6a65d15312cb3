import { callsThat } from '../../../sandbox/library.ts';
import { screenToRows } from '../../../sandbox/screen.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { stepText } from './words/step.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { FORMAT_WITH_LINES, FORMAT_WITH_LITERAL, FORMAT_WITH_SOUNDS } from '../../packs/limits.ts';
import { ifStuck } from '../../packs/stuck.ts';
import { uncheckedText } from '../../packs/words/unchecked.ts';
import type { LanguageJobs } from '../../language/jobs.ts';
import { mentions, type Source } from '../../language/source.ts';
import {
  checksOfMoment,
  randomParts,
  trialOf,
  typedIn,
  withRandomCheck,
  type Words,
} from './model/demonstration.ts';
import { draftSource } from '../../packs/editing/sources.ts';
import { languagesOf } from '../../packs/editing/texts.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { sandboxRunner } from '../../runs/browser/sandbox-runner.ts';
import { t } from '../../platform/ui/settings.ts';
import type { LiveRun } from '../../runs/live/live-run.ts';
import type { RunJobs } from '../../runs/jobs.ts';
import type { StepJobs } from '../../steps/jobs.ts';
import type { StudioStep } from './forms.ts';

const jobs = sandboxRunner<LanguageJobs & RunJobs & StepJobs>();
/** The clock at each run's latest mark. */
const marks = new WeakMap<LiveRun, number>();

function solutionOf({ draft, step }: StudioStep, language = draft.language): Source {
  return draftSource(draft.files, step, step.solution, language);
}

/** Whether the screen shows the solution as it is written now. */
export function canMark(view: StudioStep): boolean {
  const { run, latest, status } = view.runner;
  const hasFailed = latest.hasRun === false || latest.problems.some(({ severity }) => severity === 'error');
  const { text, map } = solutionOf(view);
  return (
    ['running', 'finished', 'stopped'].includes(status) &&
    !hasFailed &&
    run?.source.text === text &&
    run.source.map?.join() === map?.join()
  );
}

/** Makes a check of what is on the screen, once the solution has been seen to pass it. */
export async function markMoment(view: StudioStep): Promise<void> {
  const { draft, runner, fields } = view;
  const { run, latest, status } = runner;
  if (!run) return;
  const { source, recording } = run;
  const seen = { caption: latest.caption, lines: run.log.since(0).map(({ text }) => text) };
  const translated = new Map<Locale, Words>();
  for (const language of languagesOf(draft.files)) {
    const other = solutionOf(view, language);
    if (JSON.stringify(other) === JSON.stringify(source)) continue;
    const { caption, output } = await jobs.run('run', { source: other, recording, until: latest.clock });
    translated.set(language, { caption, lines: output });
  }
  const { sounds } = mentions(source, callsThat('sounds'))
    ? await jobs.run('run', { source, recording, until: latest.clock })
    : {};
  const markedAt = marks.get(run);
  const candidates = checksOfMoment(draft.files, {
    source,
    inputs: recording.inputs,
    clock: latest.clock,
    hasEnded: status === 'finished',
    rows: screenToRows(latest.screen),
    wordsIn: (language) => translated.get(language) ?? seen,
    lastSoundAt: sounds?.at(-1)?.at,
    markedBefore: markedAt === latest.clock ? undefined : markedAt,
    isMapAnswer: view.step.program !== undefined,
  });
  for (const check of candidates) {
    const exercise = trialOf(source, check);
    if (!exercise) continue;
    const verdict = await jobs
      .run('grade', { exercise, answer: exercise.solution })
      .catch(ifStuck(undefined));
    if (!verdict) throw refusal(uncheckedText.answer);
    if (!verdict.passed) continue;
    const checks = fields.at('checks');
    const format = Math.max(
      check.sounds ? FORMAT_WITH_SOUNDS : 0,
      check.lines ? FORMAT_WITH_LINES : 0,
      check.literal ? FORMAT_WITH_LITERAL : 0,
    );
    (format > 0 ? checks.inFormat(format) : checks).add(check);
    marks.set(run, latest.clock);
    return toast(t(stepText.marked, { number: fields.at('checks').items.length }));
  }
  throw refusal(stepText.notRepeatable);
}

export async function addRandomCheck(view: StudioStep): Promise<void> {
  const source = solutionOf(view);
  const tested = await jobs.run('keysTestedBy', source);
  const keys = tested ? randomParts(source, tested) : '';
  const typed = typedIn(view.runner.run?.recording.inputs ?? []);
  view.draft.change((files) => (keys ? withRandomCheck(files, view.step.yaml, keys, typed) : files));
  if (!keys) toast(t(stepText.noKeys));
}
