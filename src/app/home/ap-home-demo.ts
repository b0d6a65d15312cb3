import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Pause, Pencil, Play } from 'lucide';
import { screenFromRows, type Point } from '../../../sandbox/screen.ts';
import { href } from '../../platform/ui/address.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { failureText } from '../../platform/ui/failure-text.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { icon, iconButton } from '../../platform/ui/parts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import '../../workbench/stage/ap-led-screen.ts';
import { Runner } from '../../workbench/stage/runner.ts';
import { DEMO_FIRST_FRAME, demoSource } from './demo.ts';
import { demoText } from './words/demo.ts';

/** A short program that runs beside its code, so that a visitor sees both before reading anything. */
@customElement('ap-home-demo')
export class ApHomeDemo extends ApElement {
  private readonly runner = new Runner();
  /** The last frame that the program drew. A run that is starting has none. */
  private screen = screenFromRows(DEMO_FIRST_FRAME);

  constructor() {
    super();
    watch(this, () => this.runner);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) this.runner.prepare();
    else this.play();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.runner.clear();
  }

  protected override willUpdate(): void {
    const { screen } = this.runner.latest;
    if (screen.points.every(Boolean)) this.screen = screen;
  }

  override render(): unknown {
    const { isRunning, status, failure } = this.runner;
    return html`<ap-led-screen
        isBare
        explorable
        .screen=${this.screen}
        .label=${t(demoText.picture)}
        @point=${({ detail }: CustomEvent<Point>) => this.press(detail)}
      ></ap-led-screen>
      <div class="demo-caption">
        <p role="status">${t(status === 'failed' ? failureText(failure) : demoText.press)}</p>
        ${iconButton(isRunning ? Pause : Play, t(isRunning ? demoText.stop : demoText.play), () => (isRunning ? this.runner.stop() : this.play()))}
      </div>
      <pre>${guard([locale.value], () => highlight(demoSource(locale.value)))}</pre>
      <a class="button quiet" href=${href('demo')}>${icon(Pencil)}${t(demoText.change)}</a>`;
  }

  private play(): void {
    this.runner.start({ text: demoSource(locale.value) });
  }

  private press({ x, y }: Point): void {
    if (!this.runner.isRunning) this.play();
    this.runner.act({ kind: 'click', x, y });
  }
}
