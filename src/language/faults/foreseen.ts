import type { AnyNode } from 'acorn';
import type { Compiled } from '../compile.ts';
import { mistakesIn } from '../mistakes/find-mistakes.ts';
import { FixTrial } from '../mistakes/fix-trial.ts';
import type { Problem } from '../problem.ts';
import type { Span } from '../rewriter.ts';
import { isWithin } from './outline.ts';
import type { Scene } from './rule.ts';
import { sourcesOf } from './watch.ts';

const found = new WeakMap<Compiled, readonly Problem[]>();

/** The mistakes found without running. They are only warnings here, since a run may never reach them. */
export function warningsOf(compiled: Compiled): readonly Problem[] {
  const warnings =
    found.get(compiled) ??
    mistakesIn(compiled).map((mistake): Problem => ({ ...mistake, severity: 'warning' }));
  found.set(compiled, warnings);
  return warnings;
}

/** Only a run could tell that a fault is gone, but its fix must at least bring no mistake that shows without one. */
export function withCheckedFix(problem: Problem, compiled: Compiled): Problem {
  if (!problem.fix) return problem;
  const trial = new FixTrial(compiled.main.js, compiled.units.slice(0, -1), warningsOf(compiled));
  return trial.addsNothing(problem.fix.edits) ? problem : { ...problem, fix: undefined };
}

/** Names that exist only because `&lt;` or Pascal's `begin` was read as JavaScript. */
const ACCIDENTAL_NAME = /^(lt|gt|amp|nbsp|quot|begin)$/i;

const SLIPS_IN_VALUES = [
  'misspelt-member',
  'foreign-member',
  'comma-in-index',
  'function-not-called',
  'function-for-variable',
  'missing-times',
];

/** The mistake, found without running, on which the run failed. */
export function foreseen(
  { compiled, code, fault, trail }: Scene,
  kind: string,
  culprit: Span | undefined,
  suspects: readonly AnyNode[],
): Problem | undefined {
  const textOf = (mistake: Problem): string => code.textOf(spanOf(mistake));
  const spanOf = (mistake: Problem): Span => {
    const start = code.unit.lines.offsetOf(mistake);
    return { start, end: start + (mistake.length ?? 0) };
  };
  const ofKind = (...kinds: string[]): Problem[] =>
    warningsOf(compiled).filter((mistake) => kinds.includes(mistake.kind));
  const within = (places: readonly Span[], mistakes: readonly Problem[]): Problem | undefined =>
    mistakes.find((mistake) => places.some((place) => isWithin(spanOf(mistake), place)));

  const name = culprit ? code.textOf(culprit) : '';
  const here = culprit ? [culprit] : [];
  if (kind === 'unknown-name') {
    const accident = ACCIDENTAL_NAME.test(name)
      ? ofKind('pascal', 'pasted-sign', 'curly-quotes')[0]
      : undefined;
    return (
      accident ??
      warningsOf(compiled).find(
        (mistake) => mistake.kind === kind && spanOf(mistake).start === culprit?.start,
      )
    );
  }
  // In `if (tasta = 'd')`, turning `const` into `let` would only hide the mistake.
  if (kind === 'constant' && culprit)
    return ofKind('assignment-in-condition').find(
      (mistake) => code.textOf({ start: culprit.start, end: spanOf(mistake).start }).trimEnd() === name,
    );
  // The engine fails inside the class, but the mistake is in the call.
  if (fault.kind === 'error' && /\bnew\b/.test(fault.message))
    return within(
      trail.flatMap((offset) => code.callAt(offset) ?? []),
      ofKind('missing-new'),
    );
  if (fault.kind === 'error' && /^'?this'? is not initialized/.test(fault.message))
    return ofKind('missing-super')[0];
  if (kind === 'too-early') return ofKind('hidden-variable').find((mistake) => textOf(mistake) === name);
  if (kind === 'no-value' && name === 'this') return ofKind('lost-this')[0];
  const clash =
    kind === 'not-a-function'
      ? ofKind('library-clash').find((mistake) => textOf(mistake) === name)
      : undefined;
  const isAboutValue = /^(argument|index|no-value|not-)/.test(kind);
  const typo = isAboutValue ? within(here, ofKind(...SLIPS_IN_VALUES)) : undefined;
  // Rows with no comma between them leave `undefined` in a table, which fails only where it is used.
  const causes = ofKind('missing-comma', 'function-not-called');
  return clash ?? typo ?? (causes.length > 0 ? within([...sourcesOf(code, suspects)], causes) : undefined);
}
