import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { CLASS_CODE_LENGTH, GAME_ID_LENGTH, SECRET_LENGTH } from '../../features/classroom/api/limits.ts';

/** With no vowels a code spells no word, and with no digits it needs no Shift on AZERTY. */
const CODE_LETTERS = 'BCDFGHJKLMNPRSTVWXZ';

function randomText(signs: string, length: number): string {
  return Array.from({ length }, () => signs[randomInt(signs.length)]).join('');
}

export function newClassCode(): string {
  return randomText(CODE_LETTERS, CLASS_CODE_LENGTH);
}

/** Nothing but its length keeps strangers from a game's short link. */
export function newGameId(): string {
  return randomText(CODE_LETTERS, GAME_ID_LENGTH);
}

export function newSecret(): string {
  return randomText('0123456789', SECRET_LENGTH);
}

/** A teacher's key, or a sign-in token. */
export function newKey(): string {
  return randomBytes(20).toString('hex');
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function isSameSecret(first: string, second: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(first)), Buffer.from(sha256(second)));
}
