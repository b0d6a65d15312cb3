import { html, nothing } from 'lit';
import { ClipboardList, FileText } from 'lucide';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { planText } from '../words/material.ts';

export type Sheet = 'plan' | 'worksheet';

export function sheetLinks(addressOf: (sheet: Sheet) => string, current?: Sheet): unknown {
  return (['plan', 'worksheet'] as const).map(
    (sheet) =>
      html`<a class="button" href=${addressOf(sheet)} aria-current=${sheet === current ? 'page' : nothing}
        >${icon(sheet === 'plan' ? ClipboardList : FileText)}${t(planText[sheet])}</a
      >`,
  );
}
