import { callsThat, TIMER_STARTERS } from '../../../sandbox/library.ts';
import { anyWord } from '../../language/source.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { holeText } from './words/holes.ts';
import { compile } from '../../language/compile.ts';
import { testedKeys } from '../../language/tested-keys.ts';
import { writeMove } from '../../../sandbox/key-script.ts';
import type { Judging } from '../../packs/judging/judge.ts';
import { judge as judgeSame } from '../checks/same/judge.ts';
import { passesAll, STEPS_WHEN_BROKEN } from '../../packs/grade.ts';
import { mutantsOf } from './mutants.ts';
import { sameCheck, type SameCheck } from '../checks/same/check.ts';
import { checksOfKind } from '../../packs/check-kind.ts';
import { playCheck } from '../checks/play/check.ts';
import type { CodeSettings } from './kind.ts';
import type { Hole } from '../../packs/hole.ts';
import { usesCheck } from '../checks/uses/check.ts';

type Trial = Omit<SameCheck, 'kind' | 'title'>;

const LISTENS_TO_KEYS = anyWord(callsThat('listens-to-keys'));
const LISTENS_TO_CLICKS = anyWord(callsThat('listens-to-clicks'));
const USES_TIME = anyWord([...callsThat('uses-time'), ...TIMER_STARTERS]);
/** Two right programs draw their random numbers in different orders, so such a step cannot be compared. */
const USES_CHANCE = anyWord([...callsThat('uses-chance'), 'random']);

/** Wider than a step's own checks: long random games with every key that the solution knows, and a stranger. */
function trialOf({ exercise }: Judging): Trial {
  const text = exercise.solution.source;
  const { compiled } = compile({ ...exercise.surroundings, text });
  const tested = testedKeys(compiled?.units.map(({ ast }) => ast) ?? []);
  const keys = LISTENS_TO_KEYS.test(text)
    ? [...tested, 'x'].map((key) => writeMove({ kind: 'key', key }))
    : [];
  const clicks = LISTENS_TO_CLICKS.test(text)
    ? Array.from({ length: 100 }, (_, at) => `<${(at % 10) + 1},${Math.floor(at / 10) + 1}>`)
    : [];
  // Waits that are no multiple of a usual frame, so that the picture is not judged just as it changes.
  const waits = USES_TIME.test(text) ? ['<wait 137>', '<wait 311>'] : [];
  const parts = [...keys, ...clicks, ...waits].join('');
  const judged = [
    ...checksOfKind(exercise.checks, sameCheck).flatMap(({ compare }) => compare),
    ...checksOfKind(exercise.checks, playCheck).flatMap((check) =>
      (['caption', 'console'] as const).filter((aspect) => check[aspect] !== undefined),
    ),
  ];
  return {
    keys: [],
    random: parts ? { keys: parts, count: 40, length: 60 } : undefined,
    compare: [...new Set(['screen' as const, ...judged])],
    seed: 1,
  };
}

/** Breaks a step's solution in every small way, and lists what the checks fail to notice. */
export async function findHoles(given: Judging<CodeSettings>, languages: readonly Locale[]): Promise<Hole[]> {
  const { sandbox, exercise, report } = given;
  const text = exercise.solution.source;
  if (exercise.surroundings.language !== 'javascript' || exercise.settings.open || USES_CHANCE.test(text))
    return [];
  const judging = { ...given, sandbox: sandbox.allowing(STEPS_WHEN_BROKEN), report: () => undefined };
  const behaviour = exercise.checks.filter(({ kind }) => kind !== usesCheck.name);
  const trial = trialOf(judging);
  const title = Object.fromEntries(languages.map((locale) => [locale, holeText.checkTitle[locale]]));
  const mutants = mutantsOf(text);
  const holes: Hole[] = [];

  for (const [index, { source, ...change }] of mutants.entries()) {
    report(index / mutants.length);
    if (!(await passesAll(behaviour, { source }, judging))) continue;
    const finding = await judgeSame(trial, { source }, judging);
    // With a small allowance, a heavy solution looks endless itself.
    if (!finding?.replay || finding.problem?.kind === 'endless') continue;
    const { keys } = finding.replay;
    const closing = { ...trial, random: undefined, keys: [keys] };
    let isLeftOpen = !(await judgeSame(closing, { source }, judging));
    // Where the author's own right answers differ, the step leaves a choice.
    for (const { answer } of exercise.alternatives)
      isLeftOpen ||= !!(await judgeSame(closing, answer, { ...judging, sandbox }));
    if (isLeftOpen) continue;
    const check = {
      kind: 'same',
      title,
      keys: [keys],
      ...(trial.compare.length > 1 && { compare: trial.compare }),
    };
    holes.push({
      ...change,
      keys,
      what: finding.what,
      expected: finding.expected,
      actual: finding.actual,
      check,
    });
  }
  return holes;
}
