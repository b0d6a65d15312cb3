import { expect, test } from 'vitest';
import { quoted } from '../../../src/cli/quote.ts';

test.each([
  ['linux', `a'<wait 5>`, `'a'\\''<wait 5>'`],
  ['win32', `a'<wait 5>`, `"a'<wait 5>"`],
  ['win32', '"<sus>', '"""<sus>"'],
])('on %s, %s is typed as %s', (platform, keys, typed) => {
  expect(quoted(keys, platform)).toBe(typed);
});
