import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Copy, Download, FileCode2, Pencil, Plus, Table2, Trash2, Undo2, Upload } from 'lucide';
import { appText } from '../../platform/ui/words/app.ts';
import { classProjectText } from '../../steps/class-table/words/class-editor.ts';
import { programsText } from './words/programs.ts';
import { workbenchText } from '../../workbench/words/workbench.ts';
import { fileNameFor } from '../../platform/files/file-name.ts';
import { Keeper } from '../../platform/storage/keeper.ts';
import { changedAt, isProgramId, type Work } from '../../platform/storage/work.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { isClassProject } from './class-project/is-project.ts';
import { askText } from '../../platform/ui/ask-text.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { download } from '../../platform/ui/files.ts';
import { button, emptyState, icon, iconButton, loading } from '../../platform/ui/parts.ts';
import { formatMoment } from '../../platform/ui/time.ts';
import { href, setTitle } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { Stored, storeReady } from '../../platform/ui/stored.ts';
import { askNameAndDownload } from './download-work.ts';
import { openFiles } from './open-files.ts';
import './programs.css';

@customElement('ap-programs-page')
export class ApProgramsPage extends ApElement {
  private readonly programs = new Stored(this, (store) => store.listPrograms());
  private readonly removed = new Stored(this, async (store) =>
    (await store.listRemoved()).filter(({ id }) => isProgramId(id)),
  );

  override render(): unknown {
    setTitle(t(appText.myPrograms));
    return html`<div class="page">
      <div class="page-head">
        <h1>${t(appText.myPrograms)}</h1>
        ${button(t(programsText.open), openFiles, { icon: Upload })}
        <a class="button" href=${href('classes')}>${icon(Table2)}${t(classProjectText.newTable)}</a>
        <a class="button primary" href=${href('new')}>${icon(Plus)}${t(appText.newProgram)}</a>
      </div>
      ${this.renderList()} ${this.renderRemoved()}
      <div class="notice">
        <div class="row grow">
          <p class="grow keep-advice">${t(programsText.keepAdvice)}</p>
          ${button(t(appText.downloadWork), askNameAndDownload, { icon: Download })}
        </div>
      </div>
    </div>`;
  }

  private renderList(): unknown {
    const programs = this.programs.value;
    if (!programs) return loading();
    if (programs.length === 0)
      return html`<div class="card">${emptyState(FileCode2, t(programsText.none))}</div>`;
    return html`<ul class="plain-list card program-list" aria-label=${t(appText.myPrograms)}>
      ${repeat(programs, ({ id }) => id, renderProgram)}
    </ul>`;
  }

  private renderRemoved(): unknown {
    const removed = this.removed.value ?? [];
    if (removed.length === 0) return nothing;
    return html`<details>
      <summary>${t(programsText.deleted, { count: removed.length })}</summary>
      <ul class="plain-list program-list">
        ${removed.map((work) => html`<li><span class="grow">${work.name}</span>${button(t(programsText.bringBack), () => restore(work), { icon: Undo2 })}</li>`)}
      </ul>
    </details>`;
  }
}

function renderProgram(work: Work): unknown {
  const { id, name, content } = work;
  const [shape, ending] = isClassProject(content) ? [Table2, '.pseudo'] : [FileCode2, '.js'];
  const duplicate = async (): Promise<unknown> =>
    (await storeReady).duplicate(id, t(programsText.copyName, { name }));
  const rename = (): void =>
    askText({ title: t(programsText.rename), label: t(programsText.name), value: name }, async (next) =>
      (await storeReady).rename(id, next),
    );
  return html`<li>
    <a class="grow" href=${href(id)}
      >${icon(shape)}<b>${name}</b><span class="muted small">${formatMoment(changedAt(work))}</span></a
    >
    ${iconButton(Pencil, t(programsText.rename), rename)} ${iconButton(Copy, t(appText.duplicate), duplicate)}
    ${iconButton(Download, t(workbenchText.download), () => download(fileNameFor(name, ending), content.source))}
    ${iconButton(Trash2, t(appText.delete), () => remove(work))}
  </li>`;
}

async function remove(work: Work): Promise<void> {
  const keeper = new Keeper(work.id);
  const kept = keeper.read();
  await (await storeReady).remove(work.id);
  keeper.clear();
  toast(t(programsText.justDeleted, { name: work.name }), {
    label: t(appText.undo),
    act: () => {
      if (kept.length > 0) keeper.keep(kept);
      return restore(work);
    },
  });
}

async function restore({ id }: Work): Promise<void> {
  await (await storeReady).restore(id);
}
