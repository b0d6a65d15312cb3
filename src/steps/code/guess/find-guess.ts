import { sourceOf } from '../../../packs/exercise.ts';
import { passesAll } from '../../../packs/grade.ts';
import type { Judging } from '../../../packs/judging/judge.ts';
import { aspectsOf, inputsOf } from '../case-inputs.ts';
import type { CodeSettings } from '../kind.ts';
import { outcomeOf } from '../outcome.ts';
import { computes } from './computes.ts';
import { writeGuess, type Example } from './write-guess.ts';

/** A program that only repeats what the visible checks expect, if it passes a step whose solution computes that. */
export async function findGuess(judging: Judging<CodeSettings>): Promise<string | undefined> {
  const { sandbox, exercise } = judging;
  const { checks, settings, solution } = exercise;
  if (settings.open) return undefined;
  const source = sourceOf(exercise, solution);
  const visible = checks.filter(({ hidden }) => !hidden);
  const examples: Example[] = [];
  for (const input of visible.flatMap(inputsOf))
    examples.push({ input, outcome: await outcomeOf(sandbox, { source, input }) });
  if (examples.length === 0 || examples.some(({ outcome }) => outcome.error)) return undefined;

  const aspects = [...new Set(visible.flatMap(aspectsOf))];
  const guess = writeGuess({
    solution: source.text,
    examples,
    aspects,
    variables: [...new Set(checks.flatMap(inputsOf).flatMap((input) => Object.keys(input.with ?? {})))],
    // To paint every case is more work than to solve the step, and worth it only for a grade.
    paintsEachCase: checks.some(({ points }) => points !== undefined),
    isPseudo: source.language === 'pseudo',
  });
  const passes = await passesAll(checks, { ...exercise.project, source: guess }, judging);
  return passes && (await computes(sandbox, source, examples, aspects)) ? guess : undefined;
}
