import { checksum } from '../platform/files/checksum.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { textIn, type Pack } from './pack.ts';

// A pack's files and its parsed texts mostly repeat the pack. So the site holds each as a delta: the text that is
// new, and the places from which to copy the rest.

/**
 * Each `COPY` in `text` stands for a part of the known text. Its jump counts from the end of the part before, so that
 * most jumps are small and compress well.
 */
export type Delta = [checksum: string, text: string, jumps: number[], lengths: number[]];

/** JSON never holds a bare line break. */
export const COPY = '\n';

/** Throws if `known` is not what the delta was made from. */
export function valueFrom<Value>(known: object, delta: Uint8Array): Value {
  const source = JSON.stringify(known);
  const [sum, text, jumps, lengths] = JSON.parse(new TextDecoder().decode(delta)) as Delta;
  if (sum !== checksum(source)) throw new Error('The delta was made from another text');
  let [index, end] = [0, 0];
  const whole = text.replaceAll(COPY, () => {
    const start = end + (jumps[index] ?? 0);
    end = start + (lengths[index++] ?? 0);
    return source.slice(start, end);
  });
  return JSON.parse(whole) as Value;
}

/** The steps' texts and hints, as a page asks for them. */
export function markdownTextsOf({ steps }: Pack, locale: Locale): string[] {
  return steps.flatMap(({ text, hints }) => [text, ...hints]).map((text) => textIn(text, locale).trim());
}
