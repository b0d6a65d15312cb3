import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PencilRuler, Printer } from 'lucide';
import { EMPTY_DESIGN, type Design, type PaintedScreen } from '../model/design.ts';
import { isEmptyDesign } from '../model/read-design.ts';
import { screenCode } from '../model/screen-code.ts';
import { summaryText as text } from '../words/design-summary.ts';
import type { Source } from '../../../language/source.ts';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, emptyState } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { shownWork } from '../../../workbench/additions.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';
import './ap-screen-trial.ts';
import { designView } from './design-view.ts';
import { DriftWatcher } from './drift-watcher.ts';
import { printDesign } from './print-design.ts';

/** The design beside the editor. Given a program, it marks where the two have drifted apart. */
@customElement('ap-design-summary')
export class ApDesignSummary extends ApElement {
  @property({ attribute: false }) design: Design = EMPTY_DESIGN;
  /** A text alone is a program without supporting files. */
  @property({ attribute: false }) source?: Source | string;
  /** Heads the printed page. */
  @property() name = '';
  /** In place of "My design". */
  @property() heading = '';

  private readonly drift = new DriftWatcher(this, () => {
    const { design, program: source } = this;
    return source && source.language !== 'pseudo' && !isEmptyDesign(design) ? { design, source } : undefined;
  });

  private get program(): Source | undefined {
    return typeof this.source === 'string' ? { text: this.source } : this.source;
  }

  /** The step would refuse a picture, so none is offered. */
  @property({ type: Boolean }) isPointByPoint = false;

  /** The open work, if its program can take a screen. */
  private get editedWork(): WorkSession | undefined {
    const work = shownWork.value;
    const takesPicture = !this.isPointByPoint && this.program?.language !== 'pseudo';
    return work && !work.isReadOnly && takesPicture ? work : undefined;
  }

  override render(): unknown {
    const { design } = this;
    const heading = this.heading || t(text.title);
    if (isEmptyDesign(design))
      return [this.heading && html`<h2>${heading}</h2>`, emptyState(PencilRuler, t(text.empty))];
    const screenAction = (screen: PaintedScreen, name: string): unknown =>
      this.program && [
        button(t(text.compare), () => this.compare(screen, name), { title: name }),
        this.editedWork && button(t(text.putInCode), () => this.putInCode(screen, name), { title: name }),
      ];
    return html`<div class="row">
        <h2 class="grow">${heading}</h2>
        ${button(t(text.print), () => printDesign(design, this.name || heading), { icon: Printer, look: 'quiet' })}
      </div>
      ${designView(design, { drift: this.drift.latest, screenAction })}`;
  }

  private putInCode({ rows }: PaintedScreen, name: string): void {
    const work = this.editedWork;
    const editor = work?.editor;
    if (!editor) return;
    const { length } = editor.text;
    const code = screenCode(editor.text, name, rows, (call) => t(text.callHint, { call }));
    work.revealEditor();
    if (code.text) editor.edit([{ start: length, end: length, text: code.text }]);
    editor.goTo(code.line, 1);
  }

  private compare(screen: PaintedScreen, name: string): void {
    showDialog(
      name,
      () => html`<ap-screen-trial .screen=${screen} .source=${this.program}></ap-screen-trial>`,
    );
  }
}
