import type { KeyEvent } from './arguments.ts';
import { load } from './lazy-loading.ts';

/** What a browser's event has too. It is inherited, so that the console shows only the key and the player. */
const BROWSER_EVENT = {
  key: '',
  type: 'keydown',
  repeat: false,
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

const REPEATED_EVENT = { __proto__: BROWSER_EVENT, repeat: true };

export function keyEvent(key: string, jucator: number, isRepeat: boolean): KeyEvent {
  return { __proto__: isRepeat ? REPEATED_EVENT : BROWSER_EVENT, key, jucator } as KeyEvent;
}
