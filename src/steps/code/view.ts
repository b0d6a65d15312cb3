import { html, nothing } from 'lit';
import { Map as MapIcon } from 'lucide';
import '../../workbench/ap-code-editor.ts';
import type { Lesson, SideTab, StepView } from '../kit/step-view.ts';
import { designField } from '../design/design-field.ts';
import { t } from '../../platform/ui/settings.ts';
import { codeStepText } from './words.ts';
import { lessonMapText } from '../../workbench/map/words/in-lesson.ts';
import type { GridMap } from '../../../sandbox/program.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { contentOf } from '../../platform/storage/content-field.ts';
import { mapField } from '../../maps/map-field.ts';
import type { CodeSettings } from './kind.ts';
import { checksOfKind } from '../../packs/check-kind.ts';
import { paintedCheck, paintedScreen } from '../design/checks/painted/check.ts';
import { screenFromRows } from '../../../sandbox/screen.ts';
import { isDesignPart } from '../design/model/design.ts';
import { mapPictures } from '../../workbench/map/path-pictures.ts';
import { button } from '../../platform/ui/parts.ts';
import { isEmptyDesign } from '../design/model/read-design.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { sketchStep } from '../design/kind.ts';

function designTab({ exercise, project, work }: Lesson): SideTab {
  const { pointByPoint = false } = exercise.settings as CodeSettings;
  const summary = html`<div class="pane-scroll" tabindex="0">
    <ap-design-summary
      .design=${designField.read(project)}
      .source=${work.source}
      .isPointByPoint=${pointByPoint}
    ></ap-design-summary>
  </div>`;
  return {
    id: 'design',
    label: t(codeStepText.design),
    load: loadDesignSummary,
    pane: (isShown) => (isShown ? summary : nothing),
  };
}

function mapTab({ work }: Lesson): SideTab {
  return {
    id: 'map',
    label: t(lessonMapText.tab),
    load: () => import('../map/view/ap-map-panel.ts'),
    pane: (isShown) =>
      html`<ap-map-panel
        needsSearch
        class="pane-scroll"
        ?hidden=${!isShown}
        .session=${work}
      ></ap-map-panel>`,
  };
}

function loadDesignSummary(): Promise<unknown> {
  return import('../design/view/ap-design-summary.ts');
}

/** The map that it replaces is kept as a version. */
function takeMap({ work }: Lesson, map: GridMap): Promise<void> {
  toast(t(lessonMapText.taken));
  return work.replace(contentOf(work.content, mapField.write(map)), 'reset');
}

async function findPlace({ work, exercise, step }: Lesson): Promise<number | undefined> {
  const { placeToWork } = await import('./compare-lines.ts');
  return placeToWork(
    work.content.source,
    exercise.starter.source,
    exercise.solution.source,
    step.startFrom !== undefined,
  );
}

export const view: StepView<CodeSettings> = {
  hasEditor: true,
  runsWithCheck: true,
  work: (lesson) =>
    html`<ap-code-editor .session=${lesson.work} .findPlace=${() => findPlace(lesson)}></ap-code-editor>`,
  textToRun: ({ work }) => work.content.source,
  solution: async (lesson) => (await import('./solution.ts')).codeDiff(lesson),

  goal({ exercise, project }) {
    const { goal } = exercise.settings;
    if (goal !== false) return { keys: goal };
    const [check] = checksOfKind(exercise.checks, paintedCheck);
    const painted = check && paintedScreen(check, project, exercise);
    return painted && { still: { at: 0, screen: screenFromRows(painted.rows), caption: painted.name } };
  },

  sideTabs: (lesson) => [
    ...(lesson.projectSteps.some(({ kind }) => isDesignPart(kind)) ? [designTab(lesson)] : []),
    ...(lesson.work.source.map ? [mapTab(lesson)] : []),
  ],

  variableMeanings: ({ project }) => designField.read(project).variables,

  failureDetail: (_lesson, { route, expected, actual }) =>
    route &&
    mapPictures([
      { label: t(lessonMapText.yourPath), rows: actual },
      { label: t(lessonMapText.rightPath), rows: expected },
    ]),

  failureActions: (lesson, { route }) =>
    route &&
    lesson.source.map &&
    button(t(lessonMapText.takeOver), () => takeMap(lesson, route.map), { icon: MapIcon }),

  background({ project, work }) {
    const design = designField.read(project);
    if (isEmptyDesign(design)) return nothing;
    return html`<details @toggle=${() => attempt(loadDesignSummary)}>
      <summary>${t(codeStepText.theirDesign)}</summary>
      <ap-design-summary .design=${design} .source=${work.source}></ap-design-summary>
    </details>`;
  },

  // A program goes on to the next step's map, which shows that step's problem.
  carryOver: (earlier) => contentOf(earlier, mapField.write(undefined)),

  async startFromProject(steps, project) {
    const design = designField.read(project);
    if (design.functions.length === 0) return undefined;
    const { skeletonOf } = await import('../design/view/skeleton-of.ts');
    const origin = steps.find(({ kind }) => kind === sketchStep.name)?.id;
    return { content: { source: await skeletonOf(design) }, origin };
  },
};
