import { html, nothing } from 'lit';
import { FileCheck2, FileUser } from 'lucide';
import { blankScreen, screenToRows } from '../../../sandbox/screen.ts';
import { isDesignPart, type Design } from '../../steps/design/model/design.ts';
import { readDesign } from '../../steps/design/model/read-design.ts';
import { lessonText } from '../pack-library/words/lesson.ts';
import { namedEnds } from '../../maps/first-trip.ts';
import type { Content } from '../../platform/storage/work.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import type { MenuItem } from '../../platform/ui/menu.ts';
import { button, notice, valueOf, withCode } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import '../../workbench/ap-code-editor.ts';
import { startOver } from '../../workbench/work-tools.ts';
import { classTools } from './class-tools.ts';
import type { LessonSession } from './lesson-session.ts';

/** The ways to start a step that can go on from the learner's own work. */
export function startChoices({
  work,
  earlierWork,
  exercise,
  step,
}: LessonSession): (MenuItem & { content: Content })[] {
  const choice = (
    label: string,
    icon: MenuItem['icon'],
    content: Content,
  ): MenuItem & { content: Content } => ({
    label,
    icon,
    content,
    act: () => startOver(work, content),
  });
  if (!earlierWork.ownStart) return [];
  const own = step.startFrom === 'design' ? lessonText.useSkeleton : lessonText.useOwn;
  return [
    choice(t(own), FileUser, earlierWork.ownStart),
    choice(t(lessonText.useStarter), FileCheck2, exercise.starter),
  ];
}

/** Until the learner changes anything, says where the program came from and offers the other start. */
function startNotice(lesson: LessonSession): unknown {
  const choices = startChoices(lesson);
  const taken = choices.findIndex(({ content }) => content.source === lesson.work.content.source);
  const other = choices[1 - taken];
  if (taken < 0 || !other) return nothing;
  const words =
    taken === 1
      ? lessonText.fromStarter
      : lesson.step.startFrom === 'design'
        ? lessonText.fromSkeleton
        : lessonText.fromOwn;
  // Nothing is lost, so there is no offer to undo, which would cover this notice.
  const swap = (): Promise<void> => lesson.work.replace(other.content, 'reset');
  return html`<div class="start-notice">
    ${notice('info', html`<div class="row"><span class="grow">${t(words)}</span>${button(other.label, swap)}</div>`)}
  </div>`;
}

function prediction(lesson: LessonSession, check: () => unknown): unknown {
  const { work, exercise } = lesson;
  const answer = typeof work.content.answer === 'string' ? work.content.answer : '';
  const { value } = exercise.ask;
  const onKey = ({ key }: KeyboardEvent): void => void (key === 'Enter' && check());
  const field = html`<label class="labelled"
    ><span>${withCode(t(lessonText.predictValue, { value: value ?? '' }))}</span>
    <span class="row equation"
      ><code aria-hidden="true">${value} =</code
      ><input
        class="field code"
        maxlength="1000"
        autocomplete="off"
        autocapitalize="off"
        .value=${answer}
        @input=${(event: Event) => work.change({ answer: valueOf(event) })}
        @keydown=${onKey} /></span
  ></label>`;
  const painter = html`<b>${t(lessonText.predictScreen)}</b>
    <ap-screen-painter
      .rows=${answer ? answer.split('\n') : screenToRows(blankScreen())}
      @change=${({ detail }: CustomEvent<string[]>) => work.change({ answer: detail.join('\n') })}
    ></ap-screen-painter>`;
  return html`<div class="pane-scroll stack prediction">
    <pre>${highlight(exercise.solution.source.trim())}</pre>
    ${value === undefined ? painter : field}
  </div>`;
}

/** The part of a step in which the learner answers. */
export function stepWork(lesson: LessonSession, check = (): unknown => lesson.check()): unknown {
  const { work, step } = lesson;
  if (step.kind === 'predict') return prediction(lesson, check);
  if (step.kind === 'classes') return classTools?.classStepWork(lesson);
  if (step.kind === 'map') {
    return html`<div class="pane-scroll">
      <ap-map-editor
        .map=${lesson.source.map}
        .ends=${namedEnds(lesson.source.text)}
        .stepMap=${lesson.exercise.starter.map}
        @change=${({ detail }: CustomEvent) => work.change({ map: detail })}
      ></ap-map-editor>
    </div>`;
  }
  if (!isDesignPart(step.kind))
    return html`<ap-code-editor .session=${work}></ap-code-editor>${startNotice(lesson)}`;
  return html`<div class="pane-scroll">
    <ap-design-editor
      .design=${readDesign(work.content.design)}
      .part=${step.kind}
      @change=${({ detail }: CustomEvent<Design>) => work.change({ design: detail })}
    ></ap-design-editor>
  </div>`;
}
