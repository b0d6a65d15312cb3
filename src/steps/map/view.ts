import { html } from 'lit';
import '../../workbench/map/ap-map-editor.ts';
import type { StepView } from '../kit/step-view.ts';
import type { MapSettings } from './kind.ts';
import { namedEnds } from '../../maps/first-trip.ts';
import { mapField } from '../../maps/map-field.ts';
import type { GridMap } from '../../../sandbox/program.ts';
import { mapPictures } from '../../workbench/map/path-pictures.ts';
import { t } from '../../platform/ui/settings.ts';
import { solutionText } from '../kit/words/solution.ts';

export const view: StepView<MapSettings> = {
  hasEditor: false,
  runsWithCheck: true,
  textToRun: ({ exercise }) => exercise.program,
  work: ({ work, source, exercise }) =>
    html`<div class="pane-scroll">
      <ap-map-editor
        .map=${source.map}
        .ends=${namedEnds(source.text)}
        .stepMap=${mapField.read(exercise.starter)}
        @change=${({ detail }: CustomEvent<GridMap>) => work.change(mapField.write(detail))}
      ></ap-map-editor>
    </div>`,
  solution: ({ source, exercise }) =>
    Promise.resolve(
      mapPictures([
        { label: t(solutionText.myAttempt), rows: source.map },
        { label: t(solutionText.oneSolution), rows: mapField.read(exercise.solution) },
      ]),
    ),
};
