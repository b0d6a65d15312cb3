import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { LogOut, NotebookPen, Plus } from 'lucide';
import { href, setTitle } from '../../../platform/ui/address.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { studioText } from '../../studio/words/studio.ts';
import type { CallResult } from '../api/calls.ts';
import { accountSection } from './account-section.ts';
import './ap-colleagues.ts';
import './ap-kept-drafts.ts';
import './backup/ap-backup.ts';
import { askForNewClassroom, classroomMenu } from './classroom-actions.ts';
import { inHalves } from './classroom-frame.ts';
import { aloneNotice } from './learners-address.ts';
import { byName } from './open-classroom.ts';
import { callAsTeacher } from './sign-in.ts';
import { signOut } from './teacher-visit.ts';
import { accountText } from './words/account.ts';
import { classroomsText } from './words/classrooms.ts';

type ClassroomList = CallResult<'myClassrooms'>;

const FIRST_STEPS = [
  classroomsText.stepMake,
  classroomsText.stepNames,
  classroomsText.stepPack,
  classroomsText.stepCards,
];

function firstSteps(): unknown {
  return html`<div class="card stack first-steps">
    <h2>${t(classroomsText.welcome)}</h2>
    <ol>
      ${FIRST_STEPS.map((step) => html`<li>${t(step)}</li>`)}
    </ol>
    ${button(t(classroomsText.makeFirst), askForNewClassroom, { icon: Plus, look: 'primary large' })}
  </div>`;
}

@customElement('ap-classrooms-page')
export class ApClassroomsPage extends ApElement {
  @property({ attribute: false }) list!: ClassroomList;

  override render(): unknown {
    const { teacher, classrooms, addresses } = this.list;
    setTitle(t(classroomsText.myClassrooms));
    return html`<div class="page">
      <div class="page-head">
        <h1>${t(classroomsText.myClassrooms)}</h1>
        ${button(t(accountText.signOut), () => attempt(signOut), { icon: LogOut })}
        <a class="button" href=${href('teachers')}>${icon(NotebookPen)}${t(studioText.myPacks)}</a>
        ${classrooms.length > 0 ? button(t(classroomsText.make), askForNewClassroom, { icon: Plus, look: 'primary' }) : nothing}
      </div>
      ${aloneNotice(addresses)} ${classrooms.length > 0 ? this.renderClassrooms() : firstSteps()}
      <ap-kept-drafts class="stack"></ap-kept-drafts>
      <div class="teacher-columns">
        <ap-backup class="stack" .onRestore=${() => this.refresh()}></ap-backup>
        ${accountSection(teacher)}
        ${teacher.isOwner ? html`<ap-colleagues class="stack" .addresses=${addresses}></ap-colleagues>` : nothing}
      </div>
    </div>`;
  }

  private renderClassrooms(): unknown {
    return html`<ul class="plain-list cards classroom-cards" aria-label=${t(classroomsText.myClassrooms)}>
      ${repeat(
        byName(this.list.classrooms),
        ({ id }) => id,
        (classroom) =>
          html`<li class="classroom-card">
            <a class="card" href=${href(classroom.learnerCount > 0 ? 'room' : 'classroom', classroom.id)}>
              <h2>${classroom.name}</h2>
              <span class="row muted"
                ><span class="grow">${t(classroomsText.learnerCount, { count: classroom.learnerCount })}</span
                ><span class="to-copy">${inHalves(classroom.code)}</span></span
              >
            </a>
            ${classroomMenu(classroom, () => this.refresh())}
          </li>`,
      )}
    </ul>`;
  }

  private async refresh(): Promise<void> {
    this.list = await callAsTeacher('myClassrooms', {});
  }
}
