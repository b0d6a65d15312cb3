/** What makes a trial give the same result at every run. */
import { valueOfLine } from '../../../../sandbox/guest/typed-lines.ts';
import { each } from './collections.ts';
import { label, quoted } from './labels.ts';
import { hasContents } from './operators.ts';
import { refuse } from './refuse.ts';

declare const $$reseed: (seed: number) => void;

export function fixChance(seed: number): void {
  if (!Number.isInteger(seed)) refuse('bad-seed', { value: quoted(seed) });
  $$reseed(seed);
}

type Ask = (question: unknown, choices: unknown[], ...player: unknown[]) => unknown;

const library = globalThis as unknown as Record<'Alege' | 'Citeste' | 'prompt', Ask>;
let stopAnswering: (() => void) | undefined;

/** Stands in for the calls that ask, until the answers run out or one does not fit. Then the player is asked again. */
export function prepareAnswers(given: unknown): void {
  if (!hasContents(given)) refuse('not-a-sequence', { call: 'IHM.répond', value: quoted(given) });
  stopAnswering?.();
  const answers = each(given);
  if (answers.length === 0) return;
  const own = { Alege: library.Alege, Citeste: library.Citeste, prompt: library.prompt };
  const stop = (): void => {
    Object.assign(library, own);
    stopAnswering = undefined;
  };
  const take = (): unknown => {
    if (answers.length === 1) stop();
    return answers.shift();
  };
  stopAnswering = stop;
  library.prompt = () => label(take());
  library.Citeste = () => valueOfLine(label(take()));
  library.Alege = (question, choices, ...player) => {
    const rank = take();
    if (typeof rank === 'number' && rank - 1 in choices) return choices[rank - 1];
    stop();
    return own.Alege(question, choices, ...player);
  };
}
