import { compile, type Compiled } from '../compile.ts';
import type { Problem } from '../problem.ts';
import { isPseudoUnit, type Source } from '../source.ts';
import { problemOf } from './finding.ts';
import { FixTrial } from './fix-trial.ts';
import { legalMistakes } from './legal-mistakes.ts';

/** All that can be seen to be wrong without running the program. */
export function findMistakes(source: Source): Problem[] {
  const compilation = compile(source);
  if (!compilation.compiled) return [...compilation.problems];
  return source.language === 'pseudo' ? [] : mistakesIn(compilation.compiled);
}

/** The mistakes of the learner's own file, in a program that can run. */
export function mistakesIn({ main, units }: Compiled): Problem[] {
  if (isPseudoUnit(main)) return [];
  const support = units.slice(0, -1);
  const findings = legalMistakes(main, support);
  const trial = new FixTrial(main.js, support, findings);
  return findings.map((finding) => problemOf(trial.checked(finding), main.lines, 'warning'));
}
