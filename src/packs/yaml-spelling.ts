import { isPair, isScalar, Scalar, visit, type Document, type ScalarTag } from 'yaml';
import type { z } from 'zod';
import { VALUE_FIELDS } from './fields.ts';

/** YAML reads `3.50`, `0123`, `True` and `null` as values, and forgets how they were written. A teacher may mean the text. */

/** How a scalar was written, if YAML took it for something other than a text. */
function spellingOf({ type, value, source }: Scalar): string | undefined {
  return type === Scalar.PLAIN && typeof value !== 'string' && source ? source : undefined;
}

/** A field's name is always a text. */
export function spellKeys(document: Document): void {
  visit(document, {
    Scalar(role, node) {
      if (role === 'key') node.value = spellingOf(node) ?? node.value;
    },
  });
}

/** The paths at which a schema wanted a text and found something else. */
function textPaths(issues: readonly z.core.$ZodIssue[]): PropertyKey[][] {
  return issues.flatMap((issue) => {
    if (issue.code === 'invalid_type') return issue.expected === 'string' ? [issue.path] : [];
    if (issue.code !== 'invalid_union') return [];
    const inner = issue.errors.flat();
    const takesNumbers = inner.some((one) => one.code === 'invalid_type' && one.expected === 'number');
    return takesNumbers ? [] : textPaths(inner).map((path) => [...issue.path, ...path]);
  });
}

/** Copies the text at a path from one tree into the other. False when that changes nothing. */
function copyText(from: unknown, into: unknown, [key, ...rest]: readonly PropertyKey[]): boolean {
  if (key === undefined || typeof into !== 'object' || into === null) return false;
  const text: unknown = Reflect.get(Object(from), key);
  if (typeof text !== 'string') return copyText(text, Reflect.get(into, key), rest);
  return Reflect.get(into, key) !== text && Reflect.set(into, key, text);
}

/** Reads a document by a schema. Wherever the schema wants a text, it gets the scalar as it was written. */
export function parseWithSpelling<Schema extends z.ZodType>(
  document: Document,
  schema: Schema,
  textOf = spellingOf,
): z.ZodSafeParseResult<z.output<Schema>> {
  const value: unknown = document.toJS() ?? {};
  let written: unknown;
  for (;;) {
    const result = schema.safeParse(value, { reportInput: true });
    if (result.success) return result;
    written ??= allAsTexts(document, textOf);
    const copied = textPaths(result.error.issues).filter((path) => copyText(written, value, path));
    if (copied.length === 0) return result;
  }
}

/** Release 1 took the value and printed it, so `3.50` was the text `3.5`. */
function printedValueOf(node: Scalar): string | undefined {
  const isPrinted = typeof node.value === 'number' || typeof node.value === 'boolean';
  return isPrinted ? `${node.value as number | boolean}` : spellingOf(node);
}

/** Reads a document as release 1 did. Nothing where that can make no difference. */
export function parseWithPrintedValues<Schema extends z.ZodType>(
  document: Document,
  schema: Schema,
): z.output<Schema> | undefined {
  let differs = false;
  visit(document, {
    Scalar(_role, node) {
      differs ||= printedValueOf(node) !== spellingOf(node);
    },
  });
  return differs ? parseWithSpelling(document, schema, printedValueOf).data : undefined;
}

function allAsTexts(document: Document, textOf: typeof spellingOf): unknown {
  const copy = document.clone();
  visit(copy, {
    Scalar(_role, node) {
      node.value = textOf(node) ?? node.value;
    },
  });
  return copy.toJS();
}

/** A scalar that is written back letter for letter. */
class Verbatim {
  constructor(readonly text: string) {}
}

export const VERBATIM_TAG: ScalarTag = {
  tag: '!verbatim',
  default: true,
  identify: (value) => value instanceof Verbatim,
  resolve: (text) => text,
  stringify: ({ value }) => (value as Verbatim).text,
};

/**
 * For an editor, which has no schema: a scalar whose value would print differently reads as the text that was written.
 * The function that is returned makes those that are still there print as before, given `VERBATIM_TAG`.
 */
export function holdSpellings(document: Document): () => void {
  const held = new Map<Scalar, string>();
  visit(document, {
    Scalar(_role, node, ancestors) {
      const spelling = spellingOf(node);
      if (spelling === undefined || node.tag) return;
      held.set(node, spelling);
      const isProgramValue = ancestors.some(
        (pair) => isPair(pair) && isScalar(pair.key) && VALUE_FIELDS.includes(String(pair.key.value)),
      );
      const isLost = node.value === null || JSON.stringify(node.value) !== spelling;
      if (isLost && !isProgramValue) node.value = spelling;
    },
  });
  return () => {
    for (const [node, spelling] of held) node.value = new Verbatim(spelling);
  };
}
