import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { workText } from '../words/work.ts';
import { explainError } from '../../../../platform/ui/dialog.ts';
import { ApElement } from '../../../../platform/ui/element.ts';
import { notice } from '../../../../platform/ui/parts.ts';
import { t } from '../../../../platform/ui/settings.ts';
import { formatMoment } from '../../../../platform/ui/time.ts';
import type { ListedProgram } from '../../api/model.ts';
import { callAsTeacher } from '../../teacher/sign-in.ts';
import { workAddress } from '../addresses.ts';

/** Links to a learner's own programs, which no cell of the grid leads to. They are fetched each time that it is unfolded. */
@customElement('ap-learner-programs')
export class ApLearnerPrograms extends ApElement {
  @property() classroomId!: string;
  @property() learnerId!: string;
  @state() private programs?: readonly ListedProgram[];
  @state() private problem?: string;

  override render(): unknown {
    const unfold = (event: Event): void => void ((event.target as HTMLDetailsElement).open && this.fetch());
    return html`<details class="small" @toggle=${unfold}>
      <summary>${t(workText.programs)}</summary>
      ${this.problem ? notice('error', this.problem) : this.renderList()}
    </details>`;
  }

  private renderList(): unknown {
    const { programs, classroomId, learnerId } = this;
    if (!programs) return nothing;
    if (programs.length === 0) return html`<p class="muted">${t(workText.noPrograms)}</p>`;
    return html`<ul>
      ${programs.map(
        ({ id, name, updatedAt }) =>
          html`<li>
            <a href=${workAddress(classroomId, learnerId, id)}>${name}</a>
            <span class="muted">${formatMoment(updatedAt)}</span>
          </li>`,
      )}
    </ul>`;
  }

  private async fetch(): Promise<void> {
    try {
      this.programs = await callAsTeacher('learnerPrograms', { learnerId: this.learnerId });
      this.problem = undefined;
    } catch (error) {
      this.problem = explainError(error);
    }
  }
}
