import { LONGEST_QUOTE, showApart } from '../../../packs/judging/show-apart.ts';
import { checkText } from '../../../packs/words/checks.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import type { Difference } from './compare-values.ts';
import type { Container, Part, ValueGraph } from './value-graph.ts';

const LEFT_OUT = '…';

function enclosed({ kind }: Container, items: readonly string[]): string {
  if (kind === 'entry') return items.join(' => ');
  const inside = items.join(', ');
  if (kind === 'Array') return `[${inside}]`;
  if (kind === 'TypedArray') return `${kind} [${inside}]`;
  return kind === 'Object' ? `{${inside}}` : `${kind} {${inside}}`;
}

function nameAsWritten(name: string): string {
  return /^[\p{L}\p{N}_$]+$/u.test(name) ? name : JSON.stringify(name);
}

/** A value on one line. What is too long, or holds itself, is left out. */
export function writeValue({ root, containers }: ValueGraph, start: Part = root): string {
  let room = LONGEST_QUOTE;

  function write(part: Part, around: readonly Part[]): string {
    const container = typeof part === 'number' ? containers[part] : undefined;
    room -= String(part).length + 2;
    if (!container) return String(part);
    if (around.includes(part)) return LEFT_OUT;
    const items: string[] = [];
    for (const [index, inner] of container.parts.entries()) {
      if (room <= 0) return enclosed(container, [...items, LEFT_OUT]);
      const name = container.names?.[index];
      const item = write(inner, [...around, part]);
      items.push(name === undefined ? item : `${nameAsWritten(name)}: ${item}`);
    }
    return enclosed(container, items);
  }

  return write(start, []);
}

/** Quotes both values whole where that shows the difference, and otherwise the place where they differ. */
export function describeValues(expected: ValueGraph, actual: ValueGraph, difference: Difference): Phrase {
  const whole = [writeValue(expected), writeValue(actual)] as const;
  const isWhole = whole.every((text) => text.length <= LONGEST_QUOTE && !text.includes(LEFT_OUT));
  if (isWhole || !difference.path) return phrase(checkText.wrongResult, showApart(...whole));
  const path =
    difference.path.length > LONGEST_QUOTE ? LEFT_OUT + difference.path.slice(-60) : difference.path;
  const shown = showApart(
    writeValue(expected, difference.expected ?? ''),
    writeValue(actual, difference.actual ?? ''),
  );
  if (difference.actual === undefined) return phrase(checkText.noPart, { path, expected: shown.expected });
  if (difference.expected === undefined)
    return phrase(checkText.needlessPart, { path, actual: shown.actual });
  return phrase(checkText.wrongPart, { path, ...shown });
}
