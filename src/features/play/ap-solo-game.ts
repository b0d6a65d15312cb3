import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { RotateCcw } from 'lucide';
import { hasSeats } from '../../../sandbox/cards.ts';
import { showDialog } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import './ap-player.ts';
import type { SoloGame } from './solo-game.ts';
import { playText } from './words/play.ts';

/** A player with Restart, which is the main button once the game is over. */
@customElement('ap-solo-game')
export class ApSoloGame extends ApElement {
  @property({ attribute: false }) game!: SoloGame;
  @property() name = '';
  @property({ attribute: false }) brand: unknown;
  @property({ attribute: false }) ways: unknown;

  constructor() {
    super();
    watch(
      this,
      () => this.game.runner,
      () => String(this.game.runner.isRunning),
    );
  }

  override render(): unknown {
    const { runner } = this.game;
    const look = runner.isRunning ? '' : 'primary';
    return html`<ap-player
      .runner=${runner}
      .name=${this.name}
      .brand=${this.brand}
      .controls=${button(t(playText.restart), () => this.restart(), { icon: RotateCcw, look })}
      .ways=${this.ways}
    ></ap-player>`;
  }

  /** A game of cards is long, so one press must not lose it. */
  private restart(): void {
    const { game } = this;
    if (!game.runner.isRunning || !hasSeats(game.runner.latest.cards)) return game.restart();
    showDialog(t(playText.restartQuestion), (close) => {
      const restart = (): void => {
        close();
        game.restart();
      };
      return html`<p>${t(playText.restartLoses)}</p>
        <div class="row">
          <button type="button" class="button primary" autofocus @click=${close}>
            ${t(playText.playOn)}
          </button>
          ${button(t(playText.restart), restart)}
        </div>`;
    });
  }
}
