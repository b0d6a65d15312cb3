import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, it } from 'vitest';
import { LIMITS } from '../../../sandbox/limits.ts';
import { checksum } from '../../../src/platform/files/checksum.ts';
import { decodeShare, encodeShare } from '../../../src/platform/transfer/share-link.ts';
import { refusalOf } from './refusal.ts';
import { TRANSFER_LIMITS } from '../../../src/platform/transfer/limits.ts';

const SHARE = { name: 'X și 0', source: 'Aprinde(1, 2, ROSU); // roșu\n', design: { keys: ['w'] } };
const LINK = encodeShare(SHARE);

function linkHolding(json: string) {
  const data = Buffer.from(deflateSync(Buffer.from(json))).toString('base64url');
  return `1.${data.length}.${data}.${checksum(data)}`;
}

it('carries any program in characters that are safe in an address', () => {
  const source = fc.string({ unit: 'binary', maxLength: 3000, size: 'max' });
  const shares = fc.record(
    { name: fc.string(), source, design: fc.jsonValue() },
    { requiredKeys: ['name', 'source'] },
  );
  const property = fc.property(shares, (share) => {
    const link = encodeShare(share);
    expect(link).toMatch(/^[\w.-]+$/);
    expect(JSON.stringify(decodeShare(link))).toBe(JSON.stringify(share));
  });
  fc.assert(property, { seed: 20250915 });
});

it('carries a program of the greatest size, and no bigger', () => {
  const source = 'ș'.repeat(LIMITS.sourceBytes / 2);
  expect(decodeShare(encodeShare({ name: '', source })).source === source).toBe(true);
  expect(refusalOf(() => encodeShare({ name: '', source: `${source}a` }))).toBe('tooBigToShare');
});

it('survives line wrapping and the punctuation of a sentence', () => {
  for (const link of [`${LINK}).`, LINK.replace(/.{20}/g, '$&\r\n'), LINK.replace(/.{20}/g, '$&%20')]) {
    expect(decodeShare(link)).toEqual(SHARE);
  }
});

it('says that the end is missing wherever the link is cut', () => {
  for (let length = 0; length < LINK.length; length++) {
    expect(refusalOf(() => decodeShare(LINK.slice(0, length)))).toBe('linkTruncated');
  }
});

it('notices any one changed character', () => {
  for (let at = 0; at < LINK.length; at++) {
    const changed = LINK.slice(0, at) + (LINK[at] === 'x' ? 'y' : 'x') + LINK.slice(at + 1);
    expect(refusalOf(() => decodeShare(changed))).toBe('linkDamaged');
  }
});

it('passes over fields that it does not know', () => {
  expect(decodeShare(linkHolding('{"name":"a","source":"b","music":[]}'))).toEqual({
    name: 'a',
    source: 'b',
  });
});

it.each([
  ['a newer version', '2.anything', 'linkNewer'],
  ['other text', 'hello', 'linkDamaged'],
  ['data that is not deflate', `1.4.____.${checksum('____')}`, 'linkDamaged'],
  ['no object', linkHolding('null'), 'linkDamaged'],
  ['no source', linkHolding('{"name":"a"}'), 'linkDamaged'],
  ['data that expands hugely', linkHolding(' '.repeat(20_000_000)), 'linkTooBig'],
  [
    'deep nesting',
    linkHolding(`{"name":"","source":"","design":${'['.repeat(5000)}${']'.repeat(5000)}}`),
    'linkTooBig',
  ],
  ['too many characters', LINK.padEnd(TRANSFER_LIMITS.linkLength + 1, 'a'), 'linkTooBig'],
])('refuses a link with %s', (_title, link, message) => {
  expect(refusalOf(() => decodeShare(link))).toBe(message);
});
