import type { Values } from '../../platform/i18n/message.ts';
import { pseudoSyntaxText } from '../words/pseudo-syntax.ts';
import { Lines } from '../lines.ts';
import type { Problem } from '../problem.ts';
import type { Span } from '../rewriter.ts';

export type SyntaxMistake = keyof typeof pseudoSyntaxText;

/** Ends the reading of a text at its first mistake. */
export class Refusal extends Error {
  constructor(
    readonly mistake: SyntaxMistake,
    readonly at: Span,
    readonly values: Values = {},
  ) {
    super(mistake);
  }

  problemIn(text: string): Problem {
    const { mistake, at, values } = this;
    const { what, advice } = pseudoSyntaxText[mistake];
    return {
      severity: 'error',
      kind: mistake,
      ...new Lines(text).positionOf(at.start),
      length: Math.max(1, text.slice(at.start, at.end).search(/[\r\n]|$/)),
      what: { message: what, values },
      advice: { message: advice, values },
    };
  }
}
