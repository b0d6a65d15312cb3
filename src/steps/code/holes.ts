import { callsThat, TIMER_STARTERS } from '../../../sandbox/library.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { anyWord } from '../../language/source.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import type { Phrase } from '../../platform/i18n/message.ts';
import { holeText } from './words/holes.ts';
import { compile } from '../../language/compile.ts';
import { testedKeys } from '../../language/tested-keys.ts';
import { writeMove } from '../../../sandbox/key-script.ts';
import type { Judging } from '../../packs/judging/judge.ts';
import { judgeSame } from '../checks/same/judge.ts';
import { exerciseOf } from '../../packs/exercise.ts';
import { passesAll, STEPS_WHEN_BROKEN } from '../../packs/grade.ts';
import { mutantsOf, type Mutant } from './mutants.ts';
import type { Pack, Step } from '../../packs/pack.ts';
import type { CheckOf } from '../../packs/schema.ts';

type Trial = Omit<CheckOf<'same'>, 'kind' | 'title'>;

/** A broken solution that the checks let through, although a player could tell it apart. */
export interface Hole extends Omit<Mutant, 'source'> {
  readonly keys: string;
  readonly what: Phrase;
  readonly expected?: readonly string[];
  readonly actual?: readonly string[];
  /** As it is written in `step.yaml`. Added to the step, it closes the hole. */
  readonly check: object;
}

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
  const judged = exercise.checks.flatMap((check) =>
    check.kind === 'same'
      ? check.compare
      : (['caption', 'console'] as const).filter(
          (aspect) => check.kind === 'play' && check[aspect] !== undefined,
        ),
  );
  return {
    keys: [],
    random: parts ? { keys: parts, count: 40, length: 60 } : undefined,
    compare: [...new Set(['screen' as const, ...judged])],
    seed: 1,
  };
}

/** Breaks a step's solution in every small way, and lists what the checks fail to notice. */
export async function findHoles(
  sandbox: Sandbox,
  { pack, stepId }: { pack: Pack; stepId: string },
  report: (share: number) => void = () => undefined,
): Promise<Hole[]> {
  const step = pack.steps.find(({ id }) => id === stepId) as Step;
  const exercise = exerciseOf(pack, step, pack.languages[0] as Locale);
  const text = exercise.solution.source;
  if (step.kind !== 'code' || step.language !== 'javascript' || step.open || USES_CHANCE.test(text))
    return [];
  const judging = {
    sandbox: sandbox.allowing(STEPS_WHEN_BROKEN),
    exercise,
    report: () => undefined,
    shrinks: true,
  };
  const behaviour = exercise.checks.filter(({ kind }) => kind !== 'uses');
  const trial = trialOf(judging);
  const title = Object.fromEntries(pack.languages.map((locale) => [locale, holeText.checkTitle[locale]]));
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
