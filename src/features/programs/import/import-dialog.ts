import { html, nothing } from 'lit';
import type { Message } from '../../../platform/i18n/message.ts';
import type { WorkReport } from '../../../platform/storage/merge.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { packOfWork } from '../../../platform/storage/work.ts';
import { importWorkFile, type WorkFile } from '../../../platform/transfer/work-file.ts';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { button, notice, withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { local, packCovers, packLibrary } from '../../pack-library/pack-library.ts';
import { fileOwnerText } from '../words/file-owner.ts';
import { importText } from '../words/import.ts';
import './ap-text-choice.ts';
import { importNews, packsNeededBy, type ImportNews } from './import-news.ts';
import './import.css';

const MOST_NAMES = 12;

export interface ReportOptions {
  readonly onClose?: () => void;
  /** Offered where a text here won over the file's, since someone else may have written it under the same name. */
  readonly openApart?: () => unknown;
}

/** The import is whole before the dialog opens, so closing it at any moment is harmless. */
export async function importAndReport(
  store: Store,
  file: WorkFile,
  { onClose, openApart }: ReportOptions = {},
): Promise<void> {
  // Another tab may have added a pack.
  await packLibrary.refresh();
  const news = importNews(await importWorkFile(store, file));
  const missing = packsNeededBy(file).filter((id) => !packCovers().some((cover) => cover.id === id));
  const isFileEmpty = file.works.length + file.progress.length === 0;
  const hasChoices = news.replaced.length + news.kept.length > 0;
  const content = (close: () => void): unknown =>
    html`${file.learnerName ? html`<p class="muted">${t(importText.whose, { name: file.learnerName })}</p>` : nothing}
      ${store.failure ? notice('warning', t(importText.notSaved)) : nothing}
      ${missing.map((pack) => notice('warning', t(importText.packMissing, { pack })))}
      ${news.isEmpty ? html`<p>${t(isFileEmpty ? importText.emptyFile : importText.nothingNew)}</p>` : summary(news)}
      ${openApart && news.kept.length > 0 ? apartOffer(() => (close(), openApart())) : nothing}
      ${hasChoices ? choices(store, news) : nothing}
      <div class="row">
        <span class="grow"></span>${button(t(importText.done), close, { look: 'primary' })}
      </div>`;
  showDialog(t(importText.title), content, hasChoices ? 'wide' : '', onClose);
}

function apartOffer(accept: () => unknown): unknown {
  return notice(
    'info',
    html`<div class="row">
      <span class="grow">${t(fileOwnerText.changedSince)}</span>${button(t(fileOwnerText.openApart), accept)}
    </div>`,
  );
}

function summary(news: ImportNews): unknown {
  const line = (heading: Message, works: readonly WorkReport[], label = labelOf): unknown => {
    if (works.length === 0) return nothing;
    const names = works.slice(0, MOST_NAMES).map(label);
    if (works.length > MOST_NAMES) names.push('…');
    return html`<li><b>${t(heading, { count: works.length })}</b> ${withCode(names.join(', '))}</li>`;
  };
  const count = (text: Message, amount: number): unknown =>
    amount > 0 ? html`<li>${t(text, { count: amount })}</li>` : nothing;
  return html`<ul class="import-summary">
    ${line(importText.added, news.added)} ${line(importText.broughtBack, news.broughtBack)}
    ${line(importText.replaced, news.replaced)} ${line(importText.kept, news.kept)}
    ${line(importText.renamed, news.renamed, ({ formerName, name }) => `${formerName} → ${name}`)}
    ${count(importText.progress, news.progress)} ${count(importText.versions, news.versions)}
  </ul>`;
}

function choices(store: Store, { replaced, kept }: ImportNews): unknown {
  return html`<h3>${t(importText.choose)}</h3>
    <p class="muted">${t(importText.chooseHelp)}</p>
    ${[...replaced, ...kept].map(
      (work, index) =>
        html`<ap-text-choice
          .store=${store}
          .workId=${work.id}
          .label=${labelOf(work)}
          .difference=${work.difference}
          .isOpen=${index === 0}
        ></ap-text-choice>`,
    )}`;
}

/** Steps of several packs may share a title. */
function labelOf({ id, name }: WorkReport): string {
  const pack = packCovers().find((cover) => cover.id === packOfWork(id));
  return pack ? `${name} (${local(pack.title)})` : name;
}
