import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { FilePlus2, Table2, Upload, type IconNode } from 'lucide';
import { CLASS_COLUMNS } from '../../../steps/class-table/model/table.ts';
import { classProjectText as text } from '../../../steps/class-table/words/class-editor.ts';
import { programsText } from '../words/programs.ts';
import type { Pack } from '../../../packs/pack.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon, withCode } from '../../../platform/ui/parts.ts';
import { local } from '../../pack-library/pack-library.ts';
import { openFiles } from '../open-files.ts';
import { href, setTitle } from '../../../platform/ui/address.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import './project.css';
import { templatesOf } from '../../../steps/class-table/templates.ts';

/** The ways to start a class table: a blank one, and the templates of each pack. */
@customElement('ap-class-templates-page')
export class ApClassTemplatesPage extends ApElement {
  @property({ attribute: false }) packs: readonly Pack[] = [];

  override render(): unknown {
    setTitle(t(text.title));
    return html`<div class="page">
      <div class="page-head">
        <h1>${t(text.title)}</h1>
        ${button(t(programsText.open), openFiles, { icon: Upload })}
      </div>
      <p class="muted">${t(text.lead)}</p>
      <ul class="plain-list cards class-templates">
        ${card(href('classes', 'blank'), FilePlus2, t(text.blank), t(text.blankLead))}
      </ul>
      ${this.packs.map(packSection)}
    </div>`;
  }
}

function card(address: string, shape: IconNode, title: string, description: string): unknown {
  return html`<li>
    <a class="card" href=${address}
      >${icon(shape)}<b>${title}</b><span class="muted small">${withCode(description)}</span></a
    >
  </li>`;
}

function packSection(pack: Pack): unknown {
  // The blank table is offered once, above all the packs.
  const templates = templatesOf(pack, locale.value)
    .map((template, index) => ({ ...template, address: href('classes', pack.id, String(index + 1)) }))
    .filter(({ table }) => table.classes.length > 0 || table.columns.length < CLASS_COLUMNS.length);
  if (templates.length === 0) return nothing;
  return html`<section class="stack">
    <h2>${t(text.templatesOf, { pack: local(pack.title) })}</h2>
    <ul class="plain-list cards class-templates">
      ${templates.map(({ title, description, address }) => card(address, Table2, title, description))}
    </ul>
  </section>`;
}
