import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowRight, Users } from 'lucide';
import { setTitle } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { emptyState, icon, withCode } from '../../../platform/ui/parts.ts';
import { locale, t, tell } from '../../../platform/ui/settings.ts';
import { markdown } from '../../lesson/markdown.ts';
import { local } from '../../pack-library/pack-library.ts';
import type { AnswerToMark, GradedStep, StepAnswers, TeacherMark } from '../api/grades.ts';
import { plainTitle } from '../marking/describe.ts';
import { answerView, checksView } from './answer-view.ts';
import { moveOn, showForm, type ApMarkForm } from './ap-mark-form.ts';
import type { GradeSource } from './grade-source.ts';
import { MarkDraft } from './model/mark-draft.ts';
import { labelOf } from './model/step-label.ts';
import { pointsNumber } from './numbers.ts';
import { backLink } from './parts.ts';
import { gradeText } from './words/grades.ts';
import { gradingText, handText } from './words/teacher.ts';

interface Group {
  readonly members: readonly AnswerToMark[];
  readonly draft: MarkDraft;
}

function firstOf({ members }: Pick<Group, 'members'>): AnswerToMark {
  return members[0] as AnswerToMark;
}

/** One step for the whole class. Like answers are read and marked once. */
@customElement('ap-marking-page')
export class ApMarkingPage extends ApElement {
  @property({ attribute: false }) source!: GradeSource;
  @property({ attribute: false }) answers!: StepAnswers;
  @property({ attribute: false }) stepNumber = 1;
  /** The learner whose answer was asked for. It stands alone, so that a mark meant for them falls on nobody else. */
  @property({ attribute: false }) learnerId?: string;
  @state() private groups: readonly Group[] = [];

  private get step(): GradedStep {
    return this.answers.steps[this.stepNumber - 1] as GradedStep;
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const isAsked = ({ id }: AnswerToMark): boolean => id === this.learnerId;
    const parts = this.answers.groups.flatMap((all) => [
      all.filter(isAsked),
      all.filter((each) => !isAsked(each)),
    ]);
    this.groups = parts
      .filter((members) => members.length > 0)
      .map((members) => {
        const { mark = {}, isMarkOutdated } = firstOf({ members }).cell;
        const draft = new MarkDraft(this.step.worth, this.keeperFor(members));
        return { members, draft: draft.startFrom(mark, locale.value, isMarkOutdated) };
      });
  }

  protected override firstUpdated(): void {
    const asked = this.groups.findIndex((group) => firstOf(group).id === this.learnerId);
    const waiting = this.groups.findIndex((group) => firstOf(group).cell.points === undefined);
    void this.focusGroup(asked < 0 ? Math.max(0, waiting) : asked);
  }

  override render(): unknown {
    const { source, answers, stepNumber, step, groups } = this;
    const isLast = stepNumber === answers.steps.length;
    setTitle(`${t(gradingText.markByHand)} · ${plainTitle(locale.value, answers.title)}`);
    return html`${source.frame()}
      <div class="page grades-page" @move=${this.move}>
        <div class="row">
          ${backLink(source.address(), t(gradingText.back))}
          <span class="grow muted">${withCode(local(answers.title))}</span>
          <nav class="row step-links" aria-label=${t(handText.steps)}>
            ${answers.steps.map((each, index) => this.stepLink(each, index + 1))}
          </nav>
        </div>
        <h2>${labelOf(step, stepNumber - 1)}. ${withCode(local(step.title))}</h2>
        <details>
          <summary>${t(handText.taskAndSolution)}</summary>
          <div class="card answer-group">
            ${guard([], () => [markdown(answers.task), answers.solution && answerView(answers.solution)])}
          </div>
        </details>
        ${groups.length === 0 ? emptyState(Users, t(gradingText.noLearners)) : html`<p class="muted small">${t(handText.keys)}</p>`}
        <ul class="plain-list stack">
          ${repeat(
            groups,
            ({ draft }) => draft,
            (group) => this.renderGroup(group),
          )}
        </ul>
        <div class="row">
          <span class="grow"></span>
          <a
            class="button primary go-on"
            href=${isLast ? source.address() : source.address('step', stepNumber + 1)}
            >${t(isLast ? gradingText.back : handText.nextStep)}${isLast ? nothing : icon(ArrowRight)}</a
          >
        </div>
      </div>`;
  }

  private stepLink(step: GradedStep, number: number): unknown {
    const shown = labelOf(step, number - 1);
    const label = `${shown}. ${plainTitle(locale.value, step.title)}`;
    return html`<a
      class="button square quiet"
      href=${this.source.address('step', number)}
      title=${label}
      aria-label=${label}
      aria-current=${number === this.stepNumber ? 'page' : nothing}
      >${shown}</a
    >`;
  }

  private renderGroup(group: Group): unknown {
    const { members, draft } = group;
    const { answer, lateAnswer, checks, failure, cell, hasNoWork } = firstOf(group);
    const names = members.map(({ name }) => name).join(', ');
    const awaited = cell.state === 'by-teacher' ? handText.yours : handText.unchecked;
    const result =
      cell.earned === undefined
        ? t(awaited)
        : t(handText.byChecks, { points: pointsNumber(cell.earned), worth: pointsNumber(draft.worth) });
    const late = html`<p class="grade-waiting small">${t(handText.lateAnswer)}</p>
      ${answerView(lateAnswer)}`;
    return html`<li>
      <div class="card answer-group" role="group" aria-label=${names}>
        <div class="stack">
          <div class="row">
            ${this.renderNames(group)}${cell.isLate ? html`<span class="grade-waiting small">${t(gradeText.late)}</span>` : nothing}
          </div>
          ${guard([locale.value], () => [answerView(answer), lateAnswer ? late : nothing])}
        </div>
        <div class="stack marking-side">
          <p class="muted small">${hasNoWork ? t(handText.noWork) : result}</p>
          ${checksView(checks)} ${failure && html`<p class="small">${withCode(tell(failure))}</p>`}
          <ap-mark-form
            .draft=${draft}
            .names=${names}
            .earned=${hasNoWork ? undefined : cell.earned}
          ></ap-mark-form>
        </div>
      </div>
    </li>`;
  }

  private renderNames(group: Group): unknown {
    const { members } = group;
    if (members.length === 1) return html`<b>${firstOf(group).name}</b>`;
    const nameButton = (member: AnswerToMark): unknown => {
      const label = t(handText.apart, { name: member.name });
      return html`<button
        type="button"
        class="name-button"
        title=${label}
        aria-label=${label}
        @click=${() => this.setApart(group, member)}
      >
        ${member.name}
      </button>`;
    };
    return html`<b>${t(handText.alike, { count: members.length })}</b>${members.map(nameButton)}`;
  }

  private keeperFor(members: readonly AnswerToMark[]): (mark: TeacherMark) => Promise<void> {
    const learners = members.map(({ id, cell }) => ({ id, version: cell.version }));
    return (mark) => this.source.setMark({ ...mark, stepId: this.step.id, learners });
  }

  private async setApart(group: Group, member: AnswerToMark): Promise<void> {
    await group.draft.settled;
    const index = this.groups.indexOf(group);
    if (index < 0) return;
    const parts = [[member], group.members.filter((other) => other !== member)].map((members) => ({
      members,
      draft: group.draft.copyFor(this.keeperFor(members)),
    }));
    this.groups = this.groups.flatMap((other) => (other === group ? parts : other));
    await this.updateComplete;
    await this.focusGroup(index);
  }

  private async focusGroup(index: number): Promise<void> {
    const forms = [...this.querySelectorAll<ApMarkForm>('ap-mark-form')];
    // The forms above it decide how far to scroll.
    await Promise.all(forms.map((form) => form.updateComplete));
    if (forms[index]) showForm(forms[index]);
  }

  private move(event: CustomEvent<number>): void {
    if (!moveOn(this, event) && event.detail > 0) this.querySelector<HTMLElement>('.go-on')?.focus();
  }
}
