import { expect, test } from 'vitest';
import { RecentCache } from '../../../src/platform/recent-cache.ts';

test('a value is made again only after it was the least recently used, or was forgotten', () => {
  const cache = new RecentCache(2);
  let made = '';
  const ask = (keys) => [...keys].map((key) => cache.get(key, () => ({ key, made: (made += key) })).key);
  expect(ask('abacab').join('')).toBe('abacab');
  expect(made).toBe('abcb');
  cache.forget('a');
  ask('ba');
  expect(made).toBe('abcba');
});
