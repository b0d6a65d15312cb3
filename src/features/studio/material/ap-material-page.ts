import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowLeft, Printer } from 'lucide';
import { sectionsOf, type PackSection } from '../../../packs/chapters.ts';
import type { Pack } from '../../../packs/pack.ts';
import type { NotesReading } from '../../../packs/teacher-notes/read.ts';
import { setTitle } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon, withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { chapterName, minutesTag } from '../../lesson/chapter-list.ts';
import { local } from '../../pack-library/pack-library.ts';
import type { Forms } from '../forms.ts';
import { chapterFormText } from '../words/chapters.ts';
import { planText } from '../words/material.ts';
import { studioText } from '../words/studio.ts';
import './material.css';
import { planView } from './plan-view.ts';
import { sheetLinks, type Sheet } from './sheet-links.ts';
import { nameLines, worksheetView } from './worksheet-view.ts';

export interface Material {
  readonly pack: Pack;
  readonly notes: NotesReading['notes'];
  readonly sheet: Sheet;
  /** Empty for the whole pack. */
  readonly chapterId: string;
  readonly isShipped: boolean;
  readonly back: string;
  readonly addressOf: (sheet: Sheet, ...chapterId: string[]) => string;
  readonly stepAddress: (stepId: string) => string;
}

/** A pack's lesson plans or worksheets, as they are printed: each chapter starts a page. */
@customElement('ap-material-page')
export class ApMaterialPage extends ApElement {
  @property({ attribute: false }) material!: Material;
  @property({ attribute: false }) forms!: Forms;

  override render(): unknown {
    const { pack, sheet, chapterId, isShipped, back, addressOf } = this.material;
    const sections = sectionsOf(pack);
    const chosen = chapterId ? [chapterId] : [];
    const backLabel = t(isShipped ? appText.teachers : studioText.backToStudio);
    setTitle(`${t(planText[sheet])} · ${local(pack.title)}`);
    return html`<div class="page material-page">
      <div class="page-head material-tools">
        <div class="row">
          <a class="button square quiet" href=${back} aria-label=${backLabel} title=${backLabel}
            >${icon(ArrowLeft)}</a
          >
          <h1 class="grow">${local(pack.title)}</h1>
        </div>
        ${sheetLinks((other) => addressOf(other, ...chosen), sheet)}
        ${button(t(planText.print), () => print(), { icon: Printer, look: 'primary' })}
      </div>
      <div class="material-body">
        ${this.renderContents(sections)}
        <div class="material-sheets">
          ${sections.filter(({ chapter }) => !chapterId || chapter?.id === chapterId).map((each) => this.renderSheet(each))}
        </div>
      </div>
    </div>`;
  }

  private renderContents(sections: readonly PackSection[]): unknown {
    const { sheet, chapterId, isShipped, addressOf } = this.material;
    const link = (label: unknown, ...id: string[]): unknown =>
      html`<li>
        <a href=${addressOf(sheet, ...id)} aria-current=${id.join() === chapterId ? 'page' : nothing}
          >${label}</a
        >
      </li>`;
    const numbered = ({ chapter }: PackSection): unknown =>
      chapter &&
      link(
        html`<span class="step-mark">${chapter.number}</span><b>${withCode(local(chapter.title))}</b>`,
        chapter.id,
      );
    return html`<div class="stack material-tools">
      <nav class="card" aria-label=${t(chapterFormText.chapters)}>
        <ul class="plain-list step-list">
          ${link(html`<b>${t(planText.all)}</b>`)}${sections.map(numbered)}
        </ul>
      </nav>
      ${isShipped && sheet === 'plan' ? html`<p class="muted small">${t(planText.caveat)}</p>` : nothing}
    </div>`;
  }

  private renderSheet(section: PackSection): unknown {
    const { pack, sheet, notes, stepAddress } = this.material;
    const { chapter } = section;
    return html`<article class="card stack material-sheet">
      ${sheet === 'worksheet' ? nameLines() : nothing}
      <div>
        <p class="muted small">${local(pack.title)} · ${t(planText[sheet])}</p>
        <div class="row">
          <h2 class="grow">${chapter ? chapterName(chapter) : local(pack.title)}</h2>
          ${chapter && minutesTag(chapter)}
        </div>
      </div>
      ${chapter?.goals && html`<p><b>${t(planText.goals)}.</b> ${withCode(local(chapter.goals))}</p>`}
      ${sheet === 'plan' ? planView(pack, section, (chapter && notes.get(chapter.id)) ?? {}, stepAddress) : worksheetView(pack, section, this.forms)}
    </article>`;
  }
}
