import { phrase } from '../../platform/i18n/message.ts';
import type { Span } from '../assist/span.ts';
import type { TextEdit } from '../problem.ts';
import { adviceToWrite, fixByAdding, fixByWriting, insert, writing, type Finding } from './finding.ts';
import { conditionText } from './words/conditions.ts';
import { fixText } from './words/fixes.ts';
import { habitText } from './words/habits.ts';
import { slipText } from './words/slips.ts';

// Each of these slips can be read as JavaScript in one program, and not in another. Both get the same words.

export function backwardsSigns(at: Span, found: string): Finding {
  const what = phrase(slipText.backwards, { found });
  return { kind: 'backwards-operator', at, what, ...writing(`${found.slice(1)}=`, at) };
}

/** If the comma at this offset stands between the digits of one number. */
export function decimalComma(text: string, comma: number): Finding | undefined {
  const whole = /(?<![\p{L}\w.])\d+$/u.exec(text.slice(Math.max(0, comma - 20), comma))?.[0];
  const decimals = /^,(\d+)(?![\w.])/.exec(text.slice(comma, comma + 20))?.[1];
  if (!whole || !decimals) return undefined;
  const at = { start: comma - whole.length, end: comma + 1 + decimals.length };
  return {
    kind: 'decimal-comma',
    at,
    what: phrase(slipText.decimal),
    ...writing(`${whole}.${decimals}`, at),
  };
}

/** A `*` belongs at `offset`, inside the product `at`. */
export function missingTimes(text: string, at: Span, offset: number): Finding {
  const sign = text[offset - 1] === ' ' ? '* ' : ' * ';
  const advice = adviceToWrite(text.slice(at.start, offset) + sign + text.slice(offset, at.end));
  return {
    kind: 'missing-times',
    at,
    what: phrase(slipText.times),
    advice,
    fix: fixByAdding('*', insert(offset, sign)),
  };
}

export function slashesAsDivision(slashes: number, whole: Span, code: string): Finding {
  const at = { start: slashes, end: slashes + 2 };
  return { kind: 'floor-division', at, what: phrase(habitText.floorDivision), ...writing(code, whole) };
}

export function elseCondition(at: Span, edits: TextEdit[]): Finding {
  return {
    kind: 'else-condition',
    at,
    what: phrase(conditionText.elseCondition),
    advice: phrase(conditionText.elseConditionAdvice),
    fix: { ...fixByWriting('else if', []), edits },
  };
}

/** `edits` put the braces in. */
export function onlyFirstBelongs(at: Span, keyword: string, edits: TextEdit[]): Finding {
  return {
    kind: 'missing-braces',
    at,
    what: phrase(conditionText.onlyFirst, { keyword }),
    advice: phrase(conditionText.onlyFirstAdvice, { keyword }),
    fix: { title: phrase(fixText.braces), edits },
  };
}
