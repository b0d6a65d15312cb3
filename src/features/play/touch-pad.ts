import { html, nothing } from 'lit';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type IconNode } from 'lucide';
import { icon } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import type { HeldInput } from '../../workbench/stage/held-input.ts';
import { keyButton, keyName } from '../../workbench/stage/key-pad.ts';
import { playerText } from '../../workbench/stage/words/player.ts';
import { padLayout, type PadEnd } from './pad-layout.ts';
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

function padEnd({ directions, actions }: PadEnd, side: string, input: HeldInput): unknown {
  if (directions.length + actions.length === 0) return nothing;
  const directionKeys = directions.map(({ arrow, key }) => {
    const letter = key === arrow ? nothing : html`<small>${keyName(key)}</small>`;
    return keyButton(input, key, [icon(SHAPES[arrow] ?? ArrowUp), letter], arrow);
  });
  const actionKeys = actions.map((key) => keyButton(input, key, keyName(key), key.length > 1 ? 'named' : ''));
  const size = actions.length > MOST_LARGE_ACTIONS || directions.length > 0 ? 'small-keys' : '';
  return html`<div class="pad-end ${side}">
    ${actions.length > 0 ? html`<div class="pad-actions ${size}">${actionKeys}</div>` : nothing}
    ${directions.length > 0 ? html`<div class="pad-directions ${shapeOf(directions)}">${directionKeys}</div>` : nothing}
  </div>`;
}

/** A game's keys, at the two ends of the window. They stay in place, dimmed, while it is not listening. */
export function touchPad(tested: readonly string[], input: HeldInput, isListening: boolean): unknown {
  const { left, right } = padLayout(tested);
  // A pressed button must not take the keyboard away from the game.
  const keepFocus = (event: Event): void => event.preventDefault();
  return html`<fieldset
    class="touch-pad"
    data-repeats
    aria-label=${t(playerText.pad)}
    ?disabled=${!isListening}
    @mousedown=${keepFocus}
  >
    ${padEnd(left, 'left', input)} ${padEnd(right, 'right', input)}
  </fieldset>`;
}
