import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { randomId } from '../../../platform/storage/work.ts';
import { explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { notice, valueOf } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import {
  SOLUTION_RULES,
  type Assignment,
  type Help,
  type ListedAssignment,
  type SolutionRule,
} from '../api/assignments.ts';
import { CLASSROOM_LIMITS } from '../api/limits.ts';
import { csvMoment } from '../marking/class-csv.ts';
import type { LiveRoom } from '../room/live-room.ts';
import '../teacher/ap-learner-picker.ts';
import { tabAddress } from '../teacher/class-tabs.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import { classroomsText } from '../teacher/words/classrooms.ts';
import './ap-step-picker.ts';
import { countedSteps } from './class-progress.ts';
import { formatDue } from './standing-view.ts';
import { assignmentText } from './words/standing.ts';
import { assignmentFormText, assignmentsPageText, solutionRuleText } from './words/teacher.ts';

const WEEK_MS = 7 * 86_400_000;
/** The minute that the teacher names is on time to its end. */
const REST_OF_MINUTE_MS = 59_999;
const CLOCK_SLACK_MS = 5 * 60_000;

interface Draft extends Omit<Assignment, 'dueAt'> {
  /** As their fields hold them, in this computer's time zone. */
  readonly day: string;
  readonly time: string;
}

/** Each class's new assignment while it is being written, so that a visit to give a pack loses nothing. */
const drafts = new Map<string, Draft>();

function draftOf(room: LiveRoom, assignment?: ListedAssignment): Draft {
  const [day = '', time = ''] = csvMoment(assignment?.dueAt ?? room.now + WEEK_MS).split(' ');
  if (assignment) return { ...assignment, steps: countedSteps(assignment), day, time };
  const help = { hints: true, solutions: 'after-pass' } as const;
  return { id: randomId(), classroomId: room.id, title: '', steps: [], help, day, time: '23:59' };
}

function dueAtOf({ day, time }: Draft): number {
  return new Date(`${day}T${time}`).getTime() + REST_OF_MINUTE_MS;
}

@customElement('ap-assignment-form')
export class ApAssignmentForm extends ApElement {
  @property({ attribute: false }) room!: LiveRoom;
  /** Absent for a new one. */
  @property({ attribute: false }) assignment?: ListedAssignment;
  @state() private draft!: Draft;
  @state() private error?: unknown;
  private isSaving = false;

  private get ownAddress(): string {
    return tabAddress(this.room.id, 'assignments', ...(this.assignment ? [this.assignment.id] : []));
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.draft =
      (this.assignment ? undefined : drafts.get(this.room.id)) ?? draftOf(this.room, this.assignment);
  }

  override render(): unknown {
    const { room, draft, assignment, error } = this;
    return html`<form class="stack" @submit=${this.save}>
      <h2>${assignment?.title ?? t(assignmentsPageText.make)}</h2>
      <div class="teacher-columns">
        <div class="stack">
          <label class="labelled"
            >${t(assignmentFormText.title)}<input
              class="field"
              required
              autocomplete="off"
              maxlength=${CLASSROOM_LIMITS.nameLength}
              .value=${draft.title}
              @input=${(event: Event) => this.change({ title: valueOf(event) })}
          /></label>
          ${this.renderDate()}
          <ap-learner-picker
            .learners=${[...room.state.seats.values()]}
            .value=${draft.learnerIds}
            .onChange=${(learnerIds?: readonly string[]) => this.change({ learnerIds })}
          ></ap-learner-picker>
          ${this.renderHelp(draft.help)}
        </div>
        <ap-step-picker
          .room=${room}
          .value=${draft.steps}
          .onChange=${(steps: readonly string[]) => this.change({ steps })}
        ></ap-step-picker>
      </div>
      <div class="row form-foot">
        <button class="button primary">
          ${t(assignment ? assignmentFormText.save : assignmentFormText.give)}
        </button>
        <a class="button" href=${this.ownAddress} @click=${this.forget}>${t(classroomsText.cancel)}</a>
        <div class="grow" role="alert">${error ? notice('error', explainError(error)) : nothing}</div>
      </div>
    </form>`;
  }

  private renderDate(): unknown {
    const { draft, room } = this;
    const dueAt = dueAtOf(draft);
    const isOtherClock = room.isLive && Math.abs(room.now - Date.now()) > CLOCK_SLACK_MS;
    // `value` is only the default: writing to a date field while it is typed in would restart its digits.
    return html`<div class="row">
        <label class="labelled"
          >${t(assignmentText.date)}<input
            class="field"
            type="date"
            required
            min="2000-01-01"
            max="2099-12-31"
            value=${draft.day}
            @input=${(event: Event) => this.change({ day: valueOf(event) })}
        /></label>
        <label class="labelled"
          >${t(assignmentFormText.time)}<input
            class="field"
            type="time"
            required
            value=${draft.time}
            @input=${(event: Event) => this.change({ time: valueOf(event) })}
        /></label>
      </div>
      ${Number.isNaN(dueAt) ? nothing : html`<p class="muted small">${formatDue(dueAt)}</p>`}
      ${isOtherClock ? notice('warning', t(assignmentFormText.otherClock, { moment: formatDue(room.now) })) : nothing}
      ${dueAt < room.now ? notice('warning', t(assignmentFormText.past)) : nothing}`;
  }

  private renderHelp(help: Help): unknown {
    const option = (rule: SolutionRule): unknown =>
      html`<option value=${rule} .selected=${rule === help.solutions}>${t(solutionRuleText[rule])}</option>`;
    const choose = (event: Event): void =>
      this.change({ help: { ...help, solutions: valueOf(event) as SolutionRule } });
    const isWithheld = !help.hints || help.solutions !== 'always';
    return html`<fieldset class="stack choice-group">
      <legend>${t(assignmentFormText.help)}</legend>
      <div class="row">
        <label class="tick"
          ><input
            type="checkbox"
            .checked=${help.hints}
            @change=${() => this.change({ help: { ...help, hints: !help.hints } })}
          />${t(assignmentFormText.hints)}</label
        >
        <select class="field" aria-label=${t(assignmentFormText.solutions)} @change=${choose}>
          ${SOLUTION_RULES.map(option)}
        </select>
      </div>
      ${isWithheld ? html`<p class="muted small">${t(assignmentFormText.notSecret)}</p>` : nothing}
    </fieldset>`;
  }

  private change(part: Partial<Draft>): void {
    this.draft = { ...this.draft, ...part };
    this.error = undefined;
    if (!this.assignment) drafts.set(this.room.id, this.draft);
  }

  private forget(): void {
    if (!this.assignment) drafts.delete(this.room.id);
  }

  private async save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (this.isSaving) return;
    this.isSaving = true;
    const { id, classroomId, title, steps, learnerIds, help } = this.draft;
    try {
      await callAsTeacher('saveAssignment', {
        id,
        classroomId,
        title,
        steps,
        learnerIds,
        help,
        dueAt: dueAtOf(this.draft),
      });
      this.forget();
      // Back must not find the form again.
      if (this.isConnected) location.replace(tabAddress(classroomId, 'assignments', id));
    } catch (error) {
      this.error = error;
    }
    this.isSaving = false;
  }
}
