import { html, nothing, type TemplateResult } from 'lit';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type IconNode } from 'lucide';
import { isNamedKey } from '../../../sandbox/keys.ts';
import { keyText, playerText } from './words/player.ts';
import { icon } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { sourceOfPointer, type HeldInput } from './held-input.ts';
import { arrowsStandIn, LETTER_OF_ARROW } from './keyboard.ts';

const ARROWS: readonly { arrow: string; shape: IconNode }[] = [
  { arrow: 'stanga', shape: ArrowLeft },
  { arrow: 'sus', shape: ArrowUp },
  { arrow: 'jos', shape: ArrowDown },
  { arrow: 'dreapta', shape: ArrowRight },
];
/** For a program that listens without naming any key. */
const ANY_KEYS = ['stanga', 'sus', 'jos', 'dreapta', 'spatiu'];
const MOST_KEYS = 40;
/** Enter and a screen reader can only click. That holds the key long enough for a game to see it. */
const CLICK_HOLDS_MS = 150;

export function keyName(key: string): string {
  return isNamedKey(key) ? t(keyText[key]) : key.toUpperCase();
}

/** A key that is held for as long as a finger is on it. Several fingers can hold one each. */
export function keyButton(input: HeldInput, key: string, face: unknown, look = ''): TemplateResult {
  const hold = (event: PointerEvent): void => {
    if (event.button === 0) input.press(sourceOfPointer(event), key);
  };
  const tap = ({ detail: pointerClicks }: MouseEvent): void => {
    if (pointerClicks > 0) return;
    input.press(`click ${key}`, key);
    setTimeout(() => input.release(`click ${key}`), CLICK_HOLDS_MS);
  };
  return html`<button
    type="button"
    class="button ${look}"
    aria-label=${keyName(key)}
    @pointerdown=${hold}
    @click=${tap}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    ${face}
  </button>`;
}

/** The keys that a program tests for, as buttons for those who have no keyboard. */
export function keyPad(tested: readonly string[], input: HeldInput): TemplateResult {
  const keys = tested.length > 0 ? tested.slice(0, MOST_KEYS) : ANY_KEYS;
  const standIn = arrowsStandIn(keys);
  const keyOf = (arrow: string): string => (standIn && LETTER_OF_ARROW[arrow]) || arrow;
  const arrows = ARROWS.filter(({ arrow }) => keys.includes(keyOf(arrow)));
  const others = keys.filter((key) => !arrows.some(({ arrow }) => keyOf(arrow) === key));
  const arrowButtons = arrows.map(({ arrow, shape }) =>
    keyButton(input, keyOf(arrow), [icon(shape), standIn ? keyName(keyOf(arrow)) : nothing], arrow),
  );
  // A pressed button must not take the keyboard away from the game.
  const keepFocus = (event: Event): void => event.preventDefault();
  return html`<div
    class="key-pad"
    data-repeats
    role="group"
    aria-label=${t(playerText.pad)}
    @mousedown=${keepFocus}
  >
    ${arrows.length > 0 ? html`<div class="arrows ${arrows.length === ARROWS.length ? 'all-four' : ''}">${arrowButtons}</div>` : nothing}
    ${others.map((key) => keyButton(input, key, keyName(key)))}
  </div>`;
}
