import type { KeyEvent } from './arguments.ts';
import { load } from './lazy-loading.ts';

/** What a browser's event has too. It is inherited, so that the console shows only the key and the player. */
const BROWSER_EVENT = {
  key: '',
  type: 'keydown',
  get code(): string {
    return load('keyCodes')(this.key)[0];
  },
  get keyCode(): number {
    return load('keyCodes')(this.key)[1];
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
