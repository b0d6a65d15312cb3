import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { lessonText } from '../lesson/words/lesson.ts';
import { onlineText } from './words/online.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { button } from '../../platform/ui/parts.ts';
import { setTitle } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import '../../workbench/ap-code-editor.ts';
import '../../workbench/ap-workbench.ts';
import type { WorkSession } from '../../workbench/work-session.ts';
import { runButtons, toolsMenu } from '../../workbench/work-tools.ts';

/** A program that is played or looked into, and not kept. */
@customElement('ap-visit-page')
export class ApVisitPage extends ApElement {
  @property({ attribute: false }) session!: WorkSession;

  constructor() {
    super();
    watch(this, () => this.session);
  }

  override render(): unknown {
    const { session } = this;
    const { name } = session.autosave;
    setTitle(name);
    const files = session.surroundings.support?.map(
      (file) =>
        html`<details>
          <summary>${file.name}</summary>
          <pre>${highlight(file.text)}</pre>
        </details>`,
    );
    const side = html`<div class="pane-scroll stack" tabindex="0">
      <h1>${name}</h1>
      <p class="muted">${t(onlineText.visitHelp)}</p>
      ${button(t(onlineText.back), () => history.back())} ${files}
    </div>`;
    const work = html`<div class="toolbar">
        ${runButtons(session)}<span class="grow"></span>${toolsMenu(session)}
      </div>
      <ap-code-editor .session=${session}></ap-code-editor>`;
    return html`<ap-workbench
      .session=${session}
      sideLabel=${t(lessonText.files)}
      .side=${side}
      .work=${work}
    ></ap-workbench>`;
  }
}
