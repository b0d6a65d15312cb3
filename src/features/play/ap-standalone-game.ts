import '../../platform/polyfills.ts';
import '../../platform/ui/styles/tokens.css';
import '../../platform/ui/styles/base.css';
import '../../platform/ui/styles/controls.css';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { RotateCcw } from 'lucide';
import { standaloneText } from './words/standalone.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button } from '../../platform/ui/parts.ts';
import { ignoreRepeatedPresses } from '../../platform/ui/repeated-presses.ts';
import '../../workbench/stage/ap-console.ts';
import '../../workbench/stage/ap-stage.ts';
import { Runner } from '../../workbench/stage/runner.ts';
import { locale, t, theme } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { readEmbedded } from './game-file.ts';
import './standalone.css';

const game = readEmbedded('game');
locale.value = game.locale;
document.title = game.name;
document.documentElement.dataset.theme = theme.value;
ignoreRepeatedPresses();

/** The whole page of an exported game. */
@customElement('ap-standalone-game')
export class ApStandaloneGame extends ApElement {
  private readonly runner = new Runner();

  constructor() {
    super();
    watch(this, () => this.runner);
    this.start();
  }

  override render(): unknown {
    const { run, latest } = this.runner;
    const hasWords = !!run?.log.total || latest.problems.some(({ severity }) => severity === 'error');
    return html`<main class="stack">
      <div class="row">
        <h1 class="grow">${game.name}</h1>
        ${button(t(standaloneText.restart), () => this.start(), { icon: RotateCcw })}
      </div>
      <ap-stage .runner=${this.runner}></ap-stage>
      ${hasWords ? html`<ap-console .runner=${this.runner}></ap-console>` : nothing}
      <p class="muted small credit">${t(standaloneText.madeWith)}</p>
    </main>`;
  }

  private start(): void {
    this.runner.start(game.source);
  }
}
