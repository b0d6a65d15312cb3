import type { AnyNode } from 'acorn';
import type { Compiled } from '../compile.ts';
import { mistakesIn } from '../mistakes/find-mistakes.ts';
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

/** Names that exist only because `&lt;` or Pascal's `begin` was read as JavaScript. */
const ACCIDENTAL_NAME = /^(lt|gt|amp|nbsp|quot|begin)$/i;

/** The mistake, found without running, on which the run failed. */
export function foreseen(
  { compiled, code }: Scene,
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
  const clash =
    kind === 'not-a-function'
      ? ofKind('library-clash').find((mistake) => textOf(mistake) === name)
      : undefined;
  const isAboutValue = /^(argument|index|no-value|not-)/.test(kind);
  const typo = isAboutValue ? within(here, ofKind('misspelt-member', 'comma-in-index')) : undefined;
  // Rows with no comma between them leave `undefined` in a table, which fails only where it is used.
  const commas = ofKind('missing-comma');
  return clash ?? typo ?? (commas.length > 0 ? within([...sourcesOf(code, suspects)], commas) : undefined);
}
