import { html } from 'lit';
import type { Page } from '../../platform/ui/page.ts';
import './ap-teachers-page.ts';

/** `#/teachers`, followed by nothing, `plan/<pack>/<chapter>` or `worksheet/<pack>/<chapter>`. */
export async function openTeachers(view = '', packId = '', chapterId = ''): Promise<Page> {
  if (view === 'plan' || view === 'worksheet')
    return (await import('./material/open-material.ts')).openShippedMaterial(packId, view, chapterId);
  return { render: () => html`<ap-teachers-page></ap-teachers-page>` };
}
