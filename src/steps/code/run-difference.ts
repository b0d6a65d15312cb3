import type { Judging } from '../../packs/judging/judge.ts';
import { sourceOf } from '../../packs/exercise.ts';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import type { Content } from '../../platform/storage/work.ts';
import { runScript } from '../../runs/run-script.ts';
import { holeText } from './words/holes.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];
const RUN_MS = 10_000;

/** What a whole run leaves to read, with its questions answered at random. Nothing, if it ran out of work. */
async function outcomeOf(answer: Content, seed: number, judging: Judging): Promise<string | undefined> {
  const { cards, output, problems } = await runScript(judging.sandbox, {
    source: sourceOf(judging.exercise, answer),
    recording: { seed, inputs: [] },
    until: RUN_MS,
    answersAtRandom: true,
  });
  if (problems.some(({ kind }) => kind === 'endless')) return undefined;
  return JSON.stringify([cards, output, problems.some(({ severity }) => severity === 'error')]);
}

/** Compares programs with the solution by their cards and their console, which is where pseudo-code shows its work. */
export class RunComparison {
  private readonly expected = new Map<number, string | undefined>();

  constructor(private readonly judging: Judging) {}

  async differenceOf(answer: Content): Promise<Phrase | undefined> {
    for (const seed of SEEDS) {
      const expected = await this.expectedWith(seed);
      if (expected === undefined) continue;
      if ((await outcomeOf(answer, seed, this.judging)) !== expected)
        return phrase(holeText.otherRun, { seed });
    }
    return undefined;
  }

  /** Nothing where the author's own right answers differ, since the step then leaves a choice. */
  private async expectedWith(seed: number): Promise<string | undefined> {
    if (!this.expected.has(seed)) {
      const { solution, alternatives } = this.judging.exercise;
      const outcomes = new Set<string | undefined>();
      for (const answer of [solution, ...alternatives.map((alternative) => alternative.answer)])
        outcomes.add(await outcomeOf(answer, seed, this.judging));
      this.expected.set(seed, outcomes.size === 1 ? [...outcomes][0] : undefined);
    }
    return this.expected.get(seed);
  }
}
