import { codesOfKey } from '../key-codes.ts';
import type { KeyEvent } from './arguments.ts';

/** What a browser's event has too. It is inherited, so that the console shows only the key and the player. */
const BROWSER_EVENT = {
  key: '',
  type: 'keydown',
  get code(): string {
    return codesOfKey(this.key)[0];
  },
  get keyCode(): number {
    return codesOfKey(this.key)[1];
  },
  get which(): number {
    return this.keyCode;
  },
  // The stage has already kept the key from the page, so these have nothing left to do.
  preventDefault(): void {},
  stopPropagation(): void {},
  stopImmediatePropagation(): void {},
};

export function keyEvent(key: string, jucator: number): KeyEvent {
  return { __proto__: BROWSER_EVENT, key, jucator } as KeyEvent;
}
