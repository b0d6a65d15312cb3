import type { StepValue } from './heap.ts';
import type { BenchAnswer, ReadStep } from './steps.ts';

export interface DoneStep {
  readonly read: ReadStep;
  readonly value: StepValue;
  readonly answers: readonly BenchAnswer[];
}

export function seedLine(seed: number): string {
  return `fixe_hasard(${seed})`;
}

export function textLiteral(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}

function comment(text: string): string {
  return `  # ${text.replace(/\s+/g, ' ').slice(0, 70)}`;
}

function linesOf({ read: { code, line, statement }, value, answers }: DoneStep): string[] {
  const given = answers.map(({ rank, text }) => rank ?? textLiteral(text)).join(', ');
  const chosen = answers.flatMap(({ rank, text }) => (rank ? text : [])).join(', ');
  const prepared = answers.length > 0 ? [`IHM.répond([${given}])${chosen && comment(chosen)}`] : [];
  if (statement.kind === 'assignment' || (value.text === 'Aucun' && line === code))
    return [...prepared, code];
  // Showing an object would call its `texte`, which the bench has not done.
  return [...prepared, (value.isPlain ? `IHM.affiche(${code})` : line) + comment(value.text)];
}

/** The steps as a main program. With a seed, it makes the same draws at every run. */
export function trialOf(steps: readonly DoneStep[], seed?: number): string {
  return [...(seed === undefined ? [] : [seedLine(seed)]), ...steps.flatMap(linesOf)].join('\n');
}

/** The text less its main program, and less the comments just above that program's lines. */
export function withoutMainProgram(text: string, main: ReadonlySet<number>): string {
  const lines = text.split('\n');
  const gone = new Set(main);
  for (let at = lines.length - 1; at >= 0; at--) if (gone.has(at + 1) && lines[at]?.[0] === '#') gone.add(at);
  return lines
    .filter((_, at) => !gone.has(at))
    .join('\n')
    .replace(/(\r?\n){3,}/g, '$1$1')
    .trim();
}
