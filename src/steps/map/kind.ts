import { defineFields, type ValuesOf } from '../../packs/fields.ts';
import type { StepDefinition } from '../kit/definition.ts';
import type { GridMap } from '../../../sandbox/program.ts';
import { mapStepText } from './words.ts';
import { mapField } from '../../maps/map-field.ts';
import { writeMap } from '../../maps/write-map.ts';
import { FIRST_MAP } from '../../maps/blank-map.ts';
import { playCheck } from '../checks/play/check.ts';
import { functionCheck } from '../checks/function/check.ts';
import { scriptCheck } from '../checks/script/check.ts';

const fields = defineFields(({ z, keys }) => ({
  /** The keys with which the program is tried on each right map. */
  goal: z.union([z.literal(false), keys]).default(''),
}));

export type MapSettings = ValuesOf<typeof fields>;

/** The learner draws a map, on which the step's program must do what is asked. */
export const mapStep: StepDefinition<GridMap | undefined, MapSettings, GridMap> = {
  name: 'map',
  tag: mapStepText.tag,
  answer: mapField,
  files: {
    format: {
      ending: 'map',
      blank: () => writeMap(FIRST_MAP),
      read: (file) => file.map(),
      answerOf: (map) => map,
    },
    solution: 'solution',
    starter: 'required',
    program: 'program.js',
    readGiven: (file) => file.map(),
  },
  fields,
  checks: [playCheck, functionCheck, scriptCheck],
  isUntouched: (answer, starter) => answer?.join() === starter?.join(),
  judge: () => import('./judge.ts'),
  view: () => import('./view.ts'),
  form: () => import('./form.ts'),
};
