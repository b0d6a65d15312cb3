import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import { AArrowDown, AArrowUp, Play, X } from 'lucide';
import { workText } from '../words/work.ts';
import { setTitle } from '../../../../platform/ui/address.ts';
import { ApElement } from '../../../../platform/ui/element.ts';
import { highlight } from '../../../../platform/ui/highlight.ts';
import { button, icon, iconButton } from '../../../../platform/ui/parts.ts';
import { t } from '../../../../platform/ui/settings.ts';
import { watch } from '../../../../platform/ui/signal.ts';
import { appText } from '../../../../platform/ui/words/app.ts';
import '../../../../workbench/stage/ap-console.ts';
import '../../../../workbench/stage/ap-stage.ts';
import { workbenchText } from '../../../../workbench/words/workbench.ts';
import '../../../../workbench/workbench.css';
import { roomAddress } from '../addresses.ts';
import { attentionButton } from '../directions-view.ts';
import type { LiveRoom } from '../live-room.ts';
import { copyView } from '../work/copy-view.ts';
import { hasEditor, type WorkCopy } from '../work/work-copy.ts';
import './projector.css';

const CODE_SIZES_REM = [1, 1.25, 1.5, 1.875, 2.25, 2.75];

/** A learner's work for the whole class to see. It is given no name, so it can show none. */
@customElement('ap-projector-page')
export class ApProjectorPage extends ApElement {
  @property({ attribute: false }) room!: LiveRoom;
  @property({ attribute: false }) copy!: WorkCopy;
  @state() private size = 2;

  constructor() {
    super();
    watch(this, () => this.room);
    watch(this, () => this.copy.session);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.body.classList.add('is-projecting');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.body.classList.remove('is-projecting');
  }

  override render(): unknown {
    const { room, copy } = this;
    const { session, lesson } = copy;
    setTitle(t(workText.projector));
    const stage = html`<ap-stage .runner=${session.runner}></ap-stage>
      <ap-console
        .runner=${session.runner}
        .actions=${session}
        .isOutdated=${session.isRunOutdated}
      ></ap-console>`;
    // It closes to the room: the learner's own page would tell the class whose work this was.
    return html`<div class="row projector-head">
        <h1 class="grow">${lesson?.title ?? t(workText.projector)}</h1>
        ${hasEditor(copy) ? this.renderSizes() : nothing}
        ${session.textToRun === undefined ? nothing : button(t(workbenchText.run), () => session.run(), { icon: Play })}
        ${attentionButton(room)}
        <a class="button" href=${roomAddress(room.id, room.view)}>${icon(X)}${t(appText.close)}</a>
      </div>
      <div class="card projector-work">${hasEditor(copy) ? this.renderCode() : copyView(copy)}</div>
      <div class="card projector-stage">${lesson?.view.stage?.(lesson) ?? stage}</div>`;
  }

  private renderSizes(): unknown {
    const { size } = this;
    return [
      iconButton(AArrowDown, t(workText.smaller), () => this.size--, { disabled: size === 0 }),
      iconButton(AArrowUp, t(workText.larger), () => this.size++, {
        disabled: size === CODE_SIZES_REM.length - 1,
      }),
    ];
  }

  private renderCode(): unknown {
    const { source } = this.copy.session.content;
    const line = (text: string): unknown => html`<li><code>${highlight(text)}</code></li>`;
    return html`<ol
      class="projector-code"
      tabindex="0"
      style=${styleMap({ fontSize: `${CODE_SIZES_REM[this.size]}rem` })}
    >
      ${guard([source], () => source.trimEnd().split('\n').map(line))}
    </ol>`;
  }
}
