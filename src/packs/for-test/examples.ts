import type { Locale } from '../../platform/i18n/locale.ts';
import type { Check } from '../check-kind.ts';
import { describeDifference } from '../describe-difference.ts';
import type { Text } from '../field-types.ts';
import { asMeant, withMap } from '../grade.ts';
import type { Judging } from '../judging/judge.ts';
import { PACK_LIMITS } from '../limits.ts';
import { checkKindOf } from '../step-kind.ts';
import { asRows, type Fields } from '../unknown-values.ts';

/** One for each of the pack's languages, in its order. */
export type Judgings = readonly [Judging, ...Judging[]];

/** What a learner has of a step's checks in a test. */
export interface StepExamples {
  /** As `step.yaml` holds them. */
  readonly checks: readonly Fields[];
  /** The titles of the visible checks that gave no example. */
  readonly laterChecks: readonly Text[];
  /** The rows of the goal's picture. */
  readonly goal?: readonly string[];
  readonly fields?: Fields;
}

/** The `examples` of a check that needs no solution. */
export function asWritten(check: Check): Fields[] {
  return [{ ...check }];
}

function numbered(title: Text, number: number): Text {
  if (typeof title === 'string') return `${title} (${number})`;
  return Object.fromEntries(Object.entries(title).map(([locale, words]) => [locale, `${words} (${number})`]));
}

async function examplesOfCheck(
  check: Check,
  judgings: Judgings,
  languages: readonly Locale[],
): Promise<Fields[]> {
  const [judging, ...others] = judgings;
  const { checks, solution } = judging.exercise;
  const checker = await checkKindOf(judging.kind, check).judge();
  const onMap = (each: Judging): Judging => withMap(each, check.map ?? each.exercise.surroundings.map);
  const onItsMap: Judgings = [onMap(judging), ...others.map(onMap)];
  const written =
    (await checker.examples?.(await asMeant(check, solution, judging), onItsMap, languages)) ?? [];
  return written.slice(0, Math.floor(PACK_LIMITS.checks / checks.length)).map((fields, index, all) => ({
    ...fields,
    title: all.length > 1 ? numbered(check.title, index + 1) : check.title,
    message: check.message,
    points: undefined,
    hidden: undefined,
    release1Fields: undefined,
  }));
}

function expectsScreen(examples: readonly Fields[], rows: readonly string[]): boolean {
  return examples.some(({ screen }) => {
    const expected = asRows(screen);
    return expected !== undefined && !describeDifference(expected, rows);
  });
}

export async function examplesOf(judgings: Judgings, languages: readonly Locale[]): Promise<StepExamples> {
  const [judging] = judgings;
  const checks: Fields[] = [];
  const secrets: Fields[] = [];
  const laterChecks: Text[] = [];
  for (const check of judging.exercise.checks) {
    const examples = await examplesOfCheck(check, judgings, languages);
    (check.hidden ? secrets : checks).push(...examples);
    if (!check.hidden && examples.length === 0) laterChecks.push(check.title);
  }
  const judge = await judging.kind.judge();
  const goal = await judge.goalPicture?.(judging);
  const isSecret = goal && expectsScreen(secrets, goal) && !expectsScreen(checks, goal);
  return { checks, laterChecks, goal: isSecret ? undefined : goal, fields: judge.fieldsForTest?.(judging) };
}
