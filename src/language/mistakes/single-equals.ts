import { phrase } from '../../platform/i18n/message.ts';
import { unintendedText } from './words/unintended.ts';
import type { Span } from '../assist/span.ts';
import { fixByWriting, type Finding } from './finding.ts';

export function singleEquals(at: Span): Finding {
  return {
    kind: 'assignment-in-condition',
    at,
    what: phrase(unintendedText.assignment),
    advice: phrase(unintendedText.assignmentAdvice),
    fix: fixByWriting('===', [at]),
  };
}
