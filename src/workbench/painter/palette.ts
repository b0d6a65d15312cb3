import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { ANY_SIGN, COLOUR_SIGNS, COLOURS } from '../../../sandbox/colours.ts';
import { colourText } from '../../language/words/colours.ts';
import { painterText } from './words/painter.ts';
import { LAMP_COLOURS } from '../stage/lamps.ts';
import { symbolLamp } from '../stage/led-picture.ts';
import { t } from '../../platform/ui/settings.ts';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function signName(sign: string): string {
  const colour = COLOURS[COLOUR_SIGNS.indexOf(sign)];
  return t(colour ? colourText[colour] : painterText.any);
}

const NUMBERED_COLOURS = 8;

/** The key that picks a brush. There are too few digits, so the last colours go by their signs. */
export function shortcutOf(sign: string, index: number): string {
  if (sign === ANY_SIGN) return String(NUMBERED_COLOURS + 1);
  return index < NUMBERED_COLOURS ? String(index + 1) : sign;
}

/** The brushes, as one radio group. */
export function palette(
  signs: readonly string[],
  chosen: string,
  choose: (sign: string) => void,
  nameOf = signName,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const index = (signs.indexOf(chosen) + step + signs.length) % signs.length;
    ((event.currentTarget as HTMLElement).children[index] as HTMLElement).focus();
    choose(signs[index] ?? chosen);
  };
  return html`<div class="palette" role="radiogroup" aria-label=${t(painterText.palette)} @keydown=${onKey}>
    ${signs.map((sign, index) => {
      const colour = COLOURS[COLOUR_SIGNS.indexOf(sign)];
      return html`<button
        type="button"
        role="radio"
        aria-checked=${sign === chosen}
        tabindex=${sign === chosen ? 0 : -1}
        title=${colour ?? signName(sign)}
        @click=${() => choose(sign)}
      >
        <span
          class="swatch ${colour ? '' : 'any'}"
          style=${styleMap({ '--lamp': LAMP_COLOURS[colour ?? 'ALB'] })}
          >${colour && symbolLamp(colour)}</span
        >
        <span class="grow">${nameOf(sign)}</span><kbd aria-hidden="true">${shortcutOf(sign, index)}</kbd>
      </button>`;
    })}
  </div>`;
}
