import type { Content, Encoded } from './work.ts';

/** One typed value in a work's content. */
export interface ContentField<Value> {
  read(content: Partial<Content>): Value;
  write(value: Value): Partial<Content>;
}

export const sourceField: ContentField<string> = {
  read: ({ source = '' }) => source,
  write: (source) => ({ source }),
};

/**
 * `decode` must accept anything, since content comes from files and links too. It runs once for each stored value,
 * so reading twice gives the very same object, and a page draws again only what has changed.
 */
export function contentField<Value>(
  name: 'design' | 'answer' | 'map',
  decode: (stored: unknown) => Value,
): ContentField<Value> {
  const decoded = new WeakMap<object, Value>();
  const absent = decode(undefined);
  return {
    read(content) {
      const stored: unknown = content[name];
      if (stored === undefined) return absent;
      if (!isObject(stored)) return decode(stored);
      if (!decoded.has(stored)) decoded.set(stored, decode(stored));
      return decoded.get(stored) as Value;
    },
    write(value) {
      if (isObject(value)) decoded.set(value, value);
      return { [name]: value as Encoded };
    },
  };
}

export function contentOf(...parts: readonly Partial<Content>[]): Content {
  return parts.reduce<Content>((content, part) => ({ ...content, ...part }), { source: '' });
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
