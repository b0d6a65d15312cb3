import { html } from 'lit';
import { FolderPlus } from 'lucide';
import type { ClassTable } from './model/table.ts';
import { classEditorText } from './words/class-editor.ts';
import type { Content } from '../../platform/storage/work.ts';
import { button } from '../../platform/ui/parts.ts';
import { go } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import { rolesSaid, roleChoice } from './view/role-choice.ts';
import { tableView } from './view/table-view.ts';

import './view/ap-class-diagram.ts';
import './view/ap-class-editor.ts';
import { selectionIn } from './view/selection.ts';
import type { Lesson, StepView } from '../kit/step-view.ts';
import { contentOf } from '../../platform/storage/content-field.ts';
import { tableField } from './table-field.ts';
import { solutionText } from '../kit/words/solution.ts';

function tableEditor({ work, title }: Lesson): unknown {
  const table = tableField.read(work.content);
  const name = title;
  const openAsProject = async (): Promise<void> => {
    const project = await (
      await storeReady
    ).createProgram(name, contentOf(tableField.write({ ...table, roles: {}, members: undefined })));
    go(project.id);
  };
  const actions = [
    button(t(classEditorText.asProject), openAsProject, { icon: FolderPlus, look: 'quiet' }),
    rolesSaid(work),
  ];
  return html`<ap-class-editor
    .table=${table}
    .name=${name}
    .actions=${actions}
    .selection=${selectionIn(work)}
    @change=${({ detail }: CustomEvent<ClassTable>) => work.change(tableField.write(detail))}
  ></ap-class-editor>`;
}

function bothTables({ work, exercise }: Lesson): unknown {
  const one = (label: string, content: Content): unknown =>
    html`<h3>${label}</h3>
      <div class="class-view-frame" role="region" tabindex="0" aria-label=${label}>
        ${tableView(tableField.read(content))}
      </div>`;
  return [one(t(solutionText.myAttempt), work.content), one(t(solutionText.oneSolution), exercise.solution)];
}

export const view: StepView = {
  hasEditor: false,
  runsWithCheck: false,
  textToRun: () => undefined,
  work: tableEditor,
  stage: ({ work }) =>
    html`<ap-class-diagram
      .table=${tableField.read(work.content)}
      .selection=${selectionIn(work)}
    ></ap-class-diagram>`,
  solution: (lesson) => Promise.resolve(bothTables(lesson)),
  failureDetail: roleChoice,
};
