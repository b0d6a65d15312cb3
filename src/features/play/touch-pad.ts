import { html, nothing } from 'lit';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type IconNode } from 'lucide';
import { icon } from '../../platform/ui/parts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { sourceOfPointer, type HeldInput } from '../../workbench/stage/held-input.ts';
import { keyButton, keyName } from '../../workbench/stage/key-pad.ts';
import { playerText } from '../../workbench/stage/words/player.ts';
import { keyboardLayout, padLayout, type PadEnd } from './pad-layout.ts';
import './touch-pad.css';

const SHAPES: Record<string, IconNode> = {
  sus: ArrowUp,
  stanga: ArrowLeft,
  jos: ArrowDown,
  dreapta: ArrowRight,
};
/** More actions than these are smaller, and lie in rows. */
const MOST_LARGE_ACTIONS = 4;

function shapeOf(directions: PadEnd['directions']): string {
  const upright = directions.filter(({ arrow }) => arrow === 'sus' || arrow === 'jos').length;
  if (upright === 0) return 'across';
  return upright === directions.length ? 'upright' : 'cross';
}

/** A thumb rolls from one direction to the next without lifting. Gives the place of the key that it has reached, or -1. */
function slideToNeighbour({ target, currentTarget, pointerId, clientX, clientY }: PointerEvent): number {
  const keys = [...(currentTarget as Element).children];
  const from = keys.find((key) => key.contains(target as Element));
  const to = document.elementFromPoint(clientX, clientY)?.closest('button');
  if (!from || !to || to === from || !keys.includes(to)) return -1;
  to.setPointerCapture(pointerId);
  return keys.indexOf(to);
}

/** `:active` knows only one finger, and stays where it first came down. */
function markHeld({ type, target, pointerType }: PointerEvent): void {
  const isHeld = pointerType === 'touch' && (type === 'pointerdown' || type === 'gotpointercapture');
  (target as Element).closest('button')?.toggleAttribute('data-held', isHeld);
}

function keyboardHalf(rows: readonly string[][], side: string, input: HeldInput): unknown {
  const face = (key: string): unknown => (SHAPES[key] ? icon(SHAPES[key]) : keyName(key));
  return html`<div class="pad-end keyboard-half ${side}">
    ${rows.map((row) => html`<div>${row.map((key) => keyButton(input, key, face(key)))}</div>`)}
  </div>`;
}

function padEnd({ directions, actions }: PadEnd, side: string, input: HeldInput): unknown {
  if (directions.length + actions.length === 0) return nothing;
  const directionKeys = directions.map(({ arrow, key }) => {
    const letter = key === arrow ? nothing : html`<small>${keyName(key)}</small>`;
    return keyButton(input, key, [icon(SHAPES[arrow] ?? ArrowUp), letter], arrow);
  });
  const actionKeys = actions.map((key) => keyButton(input, key, keyName(key), key.length > 1 ? 'named' : ''));
  const size = actions.length > MOST_LARGE_ACTIONS || directions.length > 0 ? 'small-keys' : '';
  const slide = (event: PointerEvent): void => {
    const key = directions[slideToNeighbour(event)]?.key;
    if (key) input.press(sourceOfPointer(event), key);
  };
  return html`<div class="pad-end ${side} ${directions.length > 0 ? 'steers' : ''}">
    ${actions.length > 0 ? html`<div class="pad-actions ${size}">${actionKeys}</div>` : nothing}
    ${directions.length > 0 ? html`<div class="pad-directions ${shapeOf(directions)}" @pointermove=${slide}>${directionKeys}</div>` : nothing}
  </div>`;
}

/** A game's keys, at the two ends of the window. They stay in place, dimmed, while it is not listening. */
export function touchPad(keys: readonly string[] | 'all', input: HeldInput, isListening: boolean): unknown {
  const ends = (['left', 'right'] as const).map((side) =>
    keys === 'all'
      ? keyboardHalf(keyboardLayout(locale.value)[side], side, input)
      : padEnd(padLayout(keys)[side], side, input),
  );
  // A pressed button must not take the keyboard away from the game.
  const keepFocus = (event: Event): void => event.preventDefault();
  return html`<fieldset
    class="touch-pad"
    data-repeats
    aria-label=${t(playerText.pad)}
    ?disabled=${!isListening}
    @mousedown=${keepFocus}
    @pointerdown=${markHeld}
    @gotpointercapture=${markHeld}
    @lostpointercapture=${markHeld}
  >
    ${ends}
  </fieldset>`;
}
