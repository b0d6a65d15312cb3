import { deflateSync } from 'fflate';
import { refusal, UserError } from '../i18n/user-error.ts';
import { checksum, CHECKSUM_LENGTH } from '../files/checksum.ts';
import { inflateAtMost } from '../files/inflate.ts';
import { transferText } from './words/transfer.ts';
import { TRANSFER_LIMITS } from './limits.ts';

const LINK_VERSION = 1;

/**
 * A JSON value as `<version>.<length of data>.<data>.<checksum>`, or nothing when it is too big. The length tells
 * a link cut short from a damaged one. The checksum is last because chat programs leave a final `-` or `_` out of
 * a link.
 */
export function encodeLink(value: unknown): string | undefined {
  const json = new TextEncoder().encode(JSON.stringify(value));
  if (json.length > TRANSFER_LIMITS.linkContentBytes) return undefined;
  const data = toBase64Url(deflateSync(json, { level: 9 }));
  const link = [LINK_VERSION, data.length, data, checksum(data)].join('.');
  return link.length > TRANSFER_LIMITS.linkLength ? undefined : link;
}

/** `read` makes something of the value. Whatever it throws, other than a refusal, means a damaged link. */
export function decodeLink<T>(text: string, read: (value: unknown) => T): T {
  if (text.length > TRANSFER_LIMITS.linkLength) throw refusal(transferText.linkTooBig);
  const data = checkedData(text);
  try {
    const bytes = inflateAtMost(fromBase64Url(data), TRANSFER_LIMITS.linkContentBytes);
    if (!bytes) throw refusal(transferText.linkTooBig);
    return read(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch (error) {
    throw error instanceof UserError ? error : refusal(transferText.linkDamaged);
  }
}

function checkedData(text: string): string {
  // Mail wraps a long link over lines, and the sentence round it may lend it a full stop or a bracket.
  const link = text.replace(/\s|%(20|0A|0D)/gi, '');
  const [version = '', length = '', data = '', rest = ''] = link.split('.');
  if (/^\d+$/.test(version) && Number(version) > LINK_VERSION) throw refusal(transferText.linkNewer);
  if (link !== '' && (version !== String(LINK_VERSION) || !/^\d*$/.test(length))) {
    throw refusal(transferText.linkDamaged);
  }
  if (rest.length < CHECKSUM_LENGTH && data.length <= Number(length))
    throw refusal(transferText.linkTruncated);
  if (data.length !== Number(length) || !rest.startsWith(checksum(data)))
    throw refusal(transferText.linkDamaged);
  return data;
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
