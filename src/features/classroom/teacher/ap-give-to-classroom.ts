import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Check, ClipboardPen } from 'lucide';
import type { PackFiles } from '../../../packs/pack.ts';
import { attempt, explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon, notice } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { readPackOrRefuse } from '../../../steps/read-pack.ts';
import type { ClassroomDetails } from '../api/model.ts';
import { examListText } from '../exams/words/teacher.ts';
import { byName } from './open-classroom.ts';
import { packButton } from './pack-button.ts';
import { callAsTeacher } from './sign-in.ts';
import './teacher.css';
import { givenPacksText } from './words/packs.ts';

/** The teacher's classes, where the studio gives a pack out. */
@customElement('ap-give-to-classroom')
export class ApGiveToClassroom extends ApElement {
  @property({ attribute: false }) files!: PackFiles;
  @state() private classrooms: readonly ClassroomDetails[] = [];
  @state() private isMaking = false;
  @state() private problem?: string;

  protected override firstUpdated(): void {
    this.load().catch((error: unknown) => {
      this.problem = explainError(error);
    });
  }

  override render(): unknown {
    if (this.problem) return notice('warning', this.problem);
    if (this.classrooms.length === 0) return nothing;
    const { id, version } = readPackOrRefuse(this.files);
    return html`<h3>${t(givenPacksText.toClassroom)}</h3>
      <ul class="plain-list card teacher-list" aria-label=${t(givenPacksText.toClassroom)} aria-live="polite">
        ${this.classrooms.map((classroom) => {
          const held = classroom.packs.find(({ cover }) => cover.id === id)?.cover.version;
          return html`<li>
            <b class="grow">${classroom.name}</b>
            ${held === version ? html`<span class="muted">${icon(Check)} ${t(givenPacksText.hasIt)}</span>` : packButton(held ? 'update' : 'give', classroom.name, () => this.give(classroom.id))}
            ${button(t(examListText.make), () => this.makeExam(classroom.id), { icon: ClipboardPen, disabled: this.isMaking })}
          </li>`;
        })}
      </ul>`;
  }

  private async load(): Promise<void> {
    const { classrooms } = await callAsTeacher('myClassrooms', {});
    this.classrooms = await Promise.all(
      byName(classrooms).map(({ id }) => callAsTeacher('classroom', { classroomId: id })),
    );
  }

  private async makeExam(classroomId: string): Promise<void> {
    this.isMaking = true;
    await attempt(async () => (await import('../exams/make-exam.ts')).makeExam(classroomId, this.files));
    this.isMaking = false;
  }

  private async give(classroomId: string): Promise<void> {
    const changed = await callAsTeacher('givePack', { classroomId, files: this.files });
    this.classrooms = this.classrooms.map((classroom) =>
      classroom.id === classroomId ? changed : classroom,
    );
  }
}
