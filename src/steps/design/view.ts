import { html, nothing } from 'lit';
import './view/ap-design-editor.ts';
import './view/ap-design-summary.ts';
import './step-view.css';
import type { Content } from '../../platform/storage/work.ts';
import { designField } from './design-field.ts';
import { isDesignPart, type DesignPart, type Design } from './model/design.ts';
import type { Lesson, StepView } from '../kit/step-view.ts';
import { t } from '../../platform/ui/settings.ts';
import { solutionText } from '../kit/words/solution.ts';
import { summaryText } from './words/design-summary.ts';
import { packPicture } from '../../workbench/stage/pack-picture.ts';

function summary(content: Content, heading = ''): unknown {
  return html`<ap-design-summary
    .design=${designField.read(content)}
    heading=${heading}
  ></ap-design-summary>`;
}

/** Where a pack designs several games, its picture is not of the one in hand. */
function gamePicture({ pack, projectSteps }: Lesson): unknown {
  const hasOthers = pack.steps.some((step) => isDesignPart(step.kind) && !projectSteps.includes(step));
  return hasOthers ? nothing : packPicture(pack);
}

export function designView(part: DesignPart): StepView {
  return {
    hasEditor: false,
    runsWithCheck: false,
    textToRun: () => undefined,
    work: ({ work }) =>
      html`<div class="pane-scroll">
        <ap-design-editor
          .design=${designField.read(work.content)}
          .part=${part}
          @change=${({ detail }: CustomEvent<Design>) => work.change(designField.write(detail))}
        ></ap-design-editor>
      </div>`,
    stageLabel: summaryText.title,
    stage: (lesson) =>
      html`<div class="stack design-so-far">${gamePicture(lesson)}${summary(lesson.project)}</div>`,
    solution({ work, exercise }) {
      return Promise.resolve(
        html`<div class="two-designs">
          ${summary(work.content, t(solutionText.myAttempt))}${summary(exercise.solution, t(solutionText.oneSolution))}
        </div>`,
      );
    },
  };
}
