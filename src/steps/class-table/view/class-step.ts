import { html } from 'lit';
import { FolderPlus } from 'lucide';
import type { ClassTable } from '../model/table.ts';
import { classEditorText } from '../words/class-editor.ts';
import { lessonText } from '../../../features/pack-library/words/lesson.ts';
import type { Content } from '../../../platform/storage/work.ts';
import { button } from '../../../platform/ui/parts.ts';
import type { LessonSession } from '../../../features/lesson/lesson-session.ts';
import { local } from '../../../features/pack-library/pack-library.ts';
import { go } from '../../../platform/ui/address.ts';
import { t } from '../../../platform/ui/settings.ts';
import { storeReady } from '../../../platform/ui/stored.ts';
import { rolesSaid } from './role-choice.ts';
import { saveTable, tableOf } from '../../../features/programs/class-project/stored-table.ts';
import { tableView } from './table-view.ts';

export { roleChoice } from './role-choice.ts';

export function classStepWork({ work, step }: LessonSession): unknown {
  const table = tableOf(work.content);
  const name = local(step.title).replaceAll('`', '');
  const openAsProject = async (): Promise<void> => {
    const project = await (
      await storeReady
    ).createProgram(name, { source: '', answer: { ...table, roles: {} } });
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
    @change=${({ detail }: CustomEvent<ClassTable>) => saveTable(work, detail)}
  ></ap-class-editor>`;
}

export function classStepDiagram({ work }: LessonSession): unknown {
  return html`<ap-class-diagram .table=${tableOf(work.content)}></ap-class-diagram>`;
}

export function bothTables({ work, exercise }: LessonSession): unknown {
  const one = (label: string, content: Content): unknown =>
    html`<h3>${label}</h3>
      <div class="class-view-frame" role="region" tabindex="0" aria-label=${label}>
        ${tableView(tableOf(content))}
      </div>`;
  return [one(t(lessonText.myAttempt), work.content), one(t(lessonText.oneSolution), exercise.solution)];
}
