import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { HeldKey } from '../../../sandbox/held-keys.ts';
import { blankScreen, type Point } from '../../../sandbox/screen.ts';
import { checkText } from '../../packs/words/checks.ts';
import { colourText } from '../../language/words/colours.ts';
import { debuggerText } from '../words/debugger.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { notice } from '../../platform/ui/parts.ts';
import '../stage/ap-led-screen.ts';
import { cardRows } from '../stage/card-rows.ts';
import { keyName } from '../stage/key-pad.ts';
import { isDense, widening } from '../stage/lamps.ts';
import { problemCard } from '../stage/problem-card.ts';
import { t } from '../../platform/ui/settings.ts';
import { DebugElement, inputName } from './debug-element.ts';

/** The screen at the debugger's moment, on which a point can be asked about. It then fires `asked`. */
@customElement('ap-debug-screen')
export class ApDebugScreen extends DebugElement {
  override render(): unknown {
    const { debugging } = this;
    const { screenMoment, reason } = debugging;
    const screen = screenMoment?.screen ?? blankScreen();
    this.classList.toggle('is-dense', isDense(screen));
    const cards = screenMoment?.cards ?? [];
    this.classList.toggle('only-cards', cards.length > 0 && !screen.points.some(Boolean));
    return html`<ap-led-screen
        explorable
        style=${styleMap({ '--widening': widening(screen) })}
        .screen=${screen}
        .marks=${reason ? [reason.point] : []}
        @point=${({ detail }: CustomEvent<Point>) => this.ask(detail)}
      ></ap-led-screen>
      ${cardRows(cards)}
      <div class="stage-words">
        <p class="caption">${screenMoment?.caption}</p>
        ${screenMoment?.heldKeys ? heldKeysLine(screenMoment.heldKeys) : nothing}
        <div class="debug-words" role="status">${this.renderWords()}</div>
      </div>`;
  }

  private ask(point: Point): void {
    this.debugging.askWhy(point);
    this.dispatchEvent(new Event('asked'));
  }

  private renderWords(): unknown {
    const { reason, timeline, step, isAtEnd, lastMark, errorMessage, syntaxError } = this.debugging;
    if (syntaxError) return problemCard(syntaxError);
    if (errorMessage) return notice('error', errorMessage);
    const cause = lastMark && html` ${t(debuggerText.lastInput)} <kbd>${inputName(lastMark.input)}</kbd>`;
    if (reason) {
      const values = {
        ...reason.point,
        colour: phrase(reason.colour === 'ALB' ? checkText.unlit : colourText[reason.colour]),
      };
      return notice(
        'info',
        reason.wasDrawn ? [t(debuggerText.drawnHere, values), cause] : t(debuggerText.neverDrawn, values),
      );
    }
    if (timeline?.error && (isAtEnd || step === timeline.errorStep)) return problemCard(timeline.error);
    return html`<p class="stage-status">${t(debuggerText.askWhy)}${cause}</p>`;
  }
}

function heldKeysLine(held: readonly HeldKey[]): unknown {
  const nameOf = ({ key, player }: HeldKey): string =>
    player ? t(debuggerText.keyOfPlayer, { key: keyName(key), player }) : keyName(key);
  return html`<p class="stage-status held-keys">
    ${t(held.length > 0 ? debuggerText.heldKeys : debuggerText.noHeldKeys)}
    ${held.map((key) => html`<kbd>${nameOf(key)}</kbd> `)}
  </p>`;
}
