/** A salted hash of a secret. It keeps out the next child at the computer, not someone who reads the browser's files. */
import { pbkdf2 } from '@noble/hashes/pbkdf2.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { plainCode } from '../../../platform/plain-text.ts';
import type { Member } from '../../../platform/storage/people.ts';
import { randomId } from '../../../platform/storage/work.ts';

/** Stored hashes depend on it. Plain http has no `crypto.subtle`, so an old computer does these in JavaScript. */
const ROUNDS = 5000;

export function lockOf(secret: string, salt = randomId()): NonNullable<Member['lock']> {
  return { salt, hash: bytesToHex(pbkdf2(sha256, plainCode(secret), salt, { c: ROUNDS })) };
}

export function opensLock({ lock }: Member, secret: string): boolean {
  return lock !== undefined && lockOf(secret, lock.salt).hash === lock.hash;
}
