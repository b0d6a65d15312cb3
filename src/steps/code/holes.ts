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
import { functionsNamed } from './functions.ts';
import { RunComparison } from './run-difference.ts';
import type { Span } from '../../language/rewriter.ts';
import type { Content } from '../../platform/storage/work.ts';
import type { Exercise } from '../../packs/exercise.ts';

type Trial = Omit<SameCheck, 'kind' | 'title'>;
type Difference = Pick<Hole, 'keys' | 'what' | 'expected' | 'actual'>;

const LISTENS_TO_KEYS = anyWord(callsThat('listens-to-keys'));
const READS_HELD_KEYS = anyWord(callsThat('reads-held-key'));
const LISTENS_TO_CLICKS = anyWord(callsThat('listens-to-clicks'));
const USES_TIME = anyWord([...callsThat('uses-time'), ...TIMER_STARTERS]);
const USES_CHANCE = anyWord([...callsThat('uses-chance'), 'random', 'hasard', 'mélange', 'melange']);

/** Wider than a step's own checks: long random games with every key that the solution knows, and a stranger. */
function trialOf({ exercise }: Judging): Trial {
  const text = exercise.solution.source;
  const { compiled } = compile({ ...exercise.surroundings, text });
  const tested = testedKeys(compiled?.units.map(({ ast }) => ast) ?? []);
  const keys = LISTENS_TO_KEYS.test(text)
    ? [...tested, 'x'].map((key) => writeMove({ kind: 'key', key }))
    : [];
  const holds = READS_HELD_KEYS.test(text)
    ? tested.flatMap((key) => [
        writeMove({ kind: 'key', key, isHeld: true }),
        writeMove({ kind: 'release', key }),
      ])
    : [];
  const clicks = LISTENS_TO_CLICKS.test(text)
    ? Array.from({ length: 100 }, (_, at) => `<${(at % 10) + 1},${Math.floor(at / 10) + 1}>`)
    : [];
  // Waits that are no multiple of a usual frame, so that the picture is not judged just as it changes.
  const waits = USES_TIME.test(text) ? ['<wait 137>', '<wait 311>'] : [];
  const parts = [...keys, ...holds, ...clicks, ...waits].join('');
  const sames = checksOfKind(exercise.checks, sameCheck);
  const judged = [
    ...sames.flatMap(({ compare }) => compare),
    ...checksOfKind(exercise.checks, playCheck).flatMap((check) =>
      (['caption', 'console'] as const).filter((aspect) => check[aspect] !== undefined),
    ),
  ];
  return {
    keys: [],
    random: parts ? { keys: parts, count: 40, length: 60 } : undefined,
    compare: [...new Set(['screen' as const, ...judged])],
    accept: sames.find(({ accept }) => accept)?.accept,
    seed: 1,
  };
}

/** The parts of the solution that the learner writes: the functions that the step teaches, or else all of it. */
function taughtSpans({ solution, settings, surroundings }: Exercise<CodeSettings>): Span[] {
  const { source } = solution;
  if (!settings.teaches) return [{ start: 0, end: source.length }];
  return settings.teaches.flatMap((name) => functionsNamed(name, source, surroundings.language));
}

/** How a player would tell a broken answer from the solution, and from every other right answer. */
async function gameDifference(
  answer: Content,
  trial: Trial,
  judging: Judging,
  fully: Judging,
): Promise<Difference | undefined> {
  const finding = await judgeSame(trial, answer, judging);
  // With a small allowance, a heavy solution looks endless itself.
  if (!finding?.replay || finding.problem?.kind === 'endless') return undefined;
  const { keys } = finding.replay;
  const closing = { ...trial, random: undefined, keys: [keys] };
  if (!(await judgeSame(closing, answer, judging))) return undefined;
  // Where the author's own right answers differ, the step leaves a choice.
  for (const alternative of judging.exercise.alternatives)
    if (await judgeSame(closing, alternative.answer, fully)) return undefined;
  return { keys, what: finding.what, expected: finding.expected, actual: finding.actual };
}

/** Breaks a step's solution in every small way, and lists what the checks fail to notice. */
export async function findHoles(given: Judging<CodeSettings>, languages: readonly Locale[]): Promise<Hole[]> {
  const { sandbox, exercise, report } = given;
  if (exercise.settings.open) return [];
  const text = exercise.solution.source;
  const { language } = exercise.surroundings;
  const fully = { ...given, report: (): void => undefined };
  const judging = { ...fully, sandbox: sandbox.allowing(STEPS_WHEN_BROKEN) };
  const behaviour = exercise.checks.filter(({ kind }) => kind !== usesCheck.name);
  const trial = trialOf(judging);
  const runs = language === 'pseudo' ? new RunComparison(fully) : undefined;
  const spans = taughtSpans(exercise);
  // Two right programs may draw their random numbers in different orders, and a `same` check would refuse one.
  const usesChance = spans.some(({ start, end }) => USES_CHANCE.test(text.slice(start, end)));
  const title = Object.fromEntries(languages.map((locale) => [locale, holeText.checkTitle[locale]]));
  const compare = trial.compare.length > 1 && { compare: trial.compare };
  const accept = trial.accept && { accept: trial.accept };
  const mutants = mutantsOf(text, language, spans);
  const holes: Hole[] = [];

  for (const [index, { source, ...change }] of mutants.entries()) {
    report(index / mutants.length);
    if (!(await passesAll(behaviour, { source }, judging))) continue;
    const difference = await gameDifference({ source }, trial, judging, fully);
    if (difference) {
      const check = { kind: 'same', title, keys: [difference.keys], ...compare, ...accept };
      holes.push({ ...change, ...difference, check: usesChance ? undefined : check });
      continue;
    }
    const what = await runs?.differenceOf({ source });
    if (what) holes.push({ ...change, keys: '', what });
  }
  return holes;
}
