import { html, nothing } from 'lit';
import { tableField } from '../../../../steps/class-table/table-field.ts';
import { tableView } from '../../../../steps/class-table/view/table-view.ts';
import { designField } from '../../../../steps/design/design-field.ts';
import { isEmptyDesign } from '../../../../steps/design/model/read-design.ts';
import '../../../../steps/design/view/ap-design-summary.ts';
import type { WorkSession } from '../../../../workbench/work-session.ts';
import { isClassProject } from '../../../programs/class-project/is-project.ts';

/** What a program of the learner's own has besides its code. */
export function programSide({ content, source }: WorkSession): unknown {
  if (isClassProject(content))
    return html`<div class="class-view-frame" tabindex="0">${tableView(tableField.read(content))}</div>`;
  const design = designField.read(content);
  return isEmptyDesign(design)
    ? nothing
    : html`<ap-design-summary .design=${design} .source=${source}></ap-design-summary>`;
}
