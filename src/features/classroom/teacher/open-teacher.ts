import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Page } from '../../../platform/ui/page.ts';
import { loading } from '../../../platform/ui/parts.ts';
import './ap-cards-page.ts';
import './ap-classroom-page.ts';
import './ap-classrooms-page.ts';
import './ap-code-page.ts';
import { OpenClassroom } from './open-classroom.ts';
import { callAsTeacher } from './sign-in.ts';
import { signInWith } from './teacher-visit.ts';
import { forTeacher, openUnseen, troublePage } from './trouble-page.ts';

/** `#/teacher`, with the key if the teacher has come by their link. */
export async function openTeacher(key?: string): Promise<Page> {
  try {
    if (key && !(await signInWith(key))) return { render: loading };
  } catch (error) {
    return troublePage(error, () => openUnseen(['teacher', key ?? '']));
  }
  return forTeacher(async () => {
    const list = await callAsTeacher('myClassrooms', {});
    // The element keeps its list up to date, and a change of language must not hand it this one again.
    return { render: () => html`<ap-classrooms-page .list=${guard([], () => list)}></ap-classrooms-page>` };
  });
}

/** `#/classroom/<id>`, followed by nothing, `code`, `cards` or `cards/<learner>`. */
export function openClassroom(classroomId = '', view = '', learnerId?: string): Promise<Page> {
  return forTeacher(async () => {
    const [details, { addresses }] = await Promise.all([
      callAsTeacher('classroom', { classroomId }),
      callAsTeacher('myClassrooms', {}),
    ]);
    const classroom = new OpenClassroom(details);
    const render = (): unknown => {
      if (view === 'code')
        return html`<ap-code-page .classroom=${details} .addresses=${addresses}></ap-code-page>`;
      if (view === 'cards')
        return html`<ap-cards-page
          .classroom=${details}
          .addresses=${addresses}
          .learnerId=${learnerId}
        ></ap-cards-page>`;
      return html`<ap-classroom-page .classroom=${classroom} .addresses=${addresses}></ap-classroom-page>`;
    };
    return { render };
  });
}
