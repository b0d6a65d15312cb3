import { applyDelta, createDelta } from 'fossil-delta';
import type { Locale } from '../platform/i18n/locale.ts';
import { textIn, type Pack } from './pack.ts';

// A pack's files and its parsed texts mostly repeat the pack. So the site holds each as a delta: the bytes that are
// new, and the places from which to copy the rest.

function bytesOf(value: object): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

export function deltaFrom(known: object, value: object): Uint8Array {
  return createDelta(bytesOf(known), bytesOf(value));
}

/** Throws if `known` is not what the delta was made from. */
export function valueFrom<Value>(known: object, delta: Uint8Array): Value {
  return JSON.parse(new TextDecoder().decode(applyDelta(bytesOf(known), delta))) as Value;
}

/** The steps' texts and hints, as a page asks for them. */
export function markdownTextsOf({ steps }: Pack, locale: Locale): string[] {
  return steps.flatMap(({ text, hints }) => [text, ...hints]).map((text) => textIn(text, locale).trim());
}
