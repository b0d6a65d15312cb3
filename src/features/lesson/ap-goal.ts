import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Pause, Play } from 'lucide';
import { lessonText } from './words/lesson.ts';
import type { Frame } from '../../runs/record-frames.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { iconButton } from '../../platform/ui/parts.ts';
import '../../workbench/stage/ap-led-screen.ts';
import { t } from '../../platform/ui/settings.ts';

const REST_AT_END_MS = 1800;

/** What the solution shows, played over and over. */
@customElement('ap-goal')
export class ApGoal extends ApElement {
  @property({ attribute: false }) frames: readonly Frame[] = [];
  @state() private index = 0;
  @state() private isPlaying = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  private timer?: ReturnType<typeof setTimeout>;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('frames')) this.index = this.isPlaying ? 0 : this.frames.length - 1;
  }

  override render(): unknown {
    const frame = this.frames[this.index];
    const toggle = iconButton(
      this.isPlaying ? Pause : Play,
      t(this.isPlaying ? lessonText.pauseGoal : lessonText.playGoal),
      () => {
        this.isPlaying = !this.isPlaying;
      },
    );
    return html`<figure>
      ${frame ? html`<ap-led-screen .screen=${frame.screen} .label=${t(lessonText.goal)}></ap-led-screen>` : html`<ap-led-screen .label=${t(lessonText.goal)}></ap-led-screen>`}
      <figcaption>
        <b>${t(lessonText.goal)}</b
        ><span class="small">${frame?.caption}</span>${this.frames.length > 1 ? toggle : nothing}
      </figcaption>
    </figure>`;
  }

  protected override updated(): void {
    clearTimeout(this.timer);
    const [frame, next] = this.frames.slice(this.index);
    if (!frame || !this.isPlaying || this.frames.length < 2 || !this.isConnected) return;
    this.timer = setTimeout(
      () => {
        this.index = next ? this.index + 1 : 0;
      },
      next ? next.at - frame.at : REST_AT_END_MS,
    );
  }
}
