import { html } from 'lit';
import { EMPTY_TABLE } from '../../../steps/class-table/model/table.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { classProjectText } from '../../../steps/class-table/words/class-editor.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { loadPack, packCovers } from '../../pack-library/pack-library.ts';
import { openDraft } from '../open-program.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import type { Page } from '../../../platform/ui/page.ts';
import './ap-class-templates-page.ts';
import { templatesOf } from '../../../steps/class-table/templates.ts';
import { contentOf } from '../../../platform/storage/content-field.ts';
import { tableField } from '../../../steps/class-table/table-field.ts';

/** `#/classes` offers the templates, `#/classes/blank` starts from none, and `#/classes/<pack>/<number>` from one. */
export async function openClasses(from?: string, number?: string): Promise<Page> {
  if (!from) {
    const packs = await Promise.all(packCovers().map(({ id }) => loadPack(id)));
    return { render: () => html`<ap-class-templates-page .packs=${packs}></ap-class-templates-page>` };
  }
  const template =
    from === 'blank' && !number
      ? { title: t(classProjectText.newName), table: EMPTY_TABLE }
      : templatesOf(await loadPack(from), locale.value)[Number(number) - 1];
  if (!template) throw refusal(appText.noSuchPage);
  return openDraft(template.title, contentOf(tableField.write(template.table)));
}
