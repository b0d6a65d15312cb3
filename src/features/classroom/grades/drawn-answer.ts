import { html } from 'lit';
import { mapField } from '../../../maps/map-field.ts';
import { t } from '../../../platform/ui/settings.ts';
import { tableField } from '../../../steps/class-table/table-field.ts';
import { tableView } from '../../../steps/class-table/view/table-view.ts';
import { designField } from '../../../steps/design/design-field.ts';
import { designView } from '../../../steps/design/view/design-view.ts';
import { ledPicture } from '../../../workbench/stage/led-picture.ts';
import type { ShownAnswer } from '../api/grades.ts';
import { gradeText } from './words/grades.ts';

/** An answer that is no text. */
export function drawnAnswer({ form, content }: Extract<ShownAnswer, { content: unknown }>): unknown {
  const label = t(gradeText.answer);
  if (form === 'design') return designView(designField.read(content));
  if (form === 'map') return ledPicture(mapField.read(content) ?? ['.'], label);
  return html`<div class="class-view-frame" role="group" tabindex="0" aria-label=${label}>
    ${tableView(tableField.read(content))}
  </div>`;
}
