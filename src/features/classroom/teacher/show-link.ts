import { html } from 'lit';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { linkField } from '../../../workbench/link-field.ts';

export function showTeacherLink(title: string, advice: string, link: string, warning?: unknown): void {
  showDialog(
    title,
    () =>
      html`<p>${advice}</p>
        ${linkField(link)}${warning}`,
  );
}
