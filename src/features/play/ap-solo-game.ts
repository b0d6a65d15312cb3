import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { RotateCcw } from 'lucide';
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
      .controls=${button(t(playText.restart), () => this.game.restart(), { icon: RotateCcw, look })}
      .ways=${this.ways}
    ></ap-player>`;
  }
}
