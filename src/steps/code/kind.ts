import { defineFields, type ValuesOf } from '../../packs/fields.ts';
import { FORMAT_WITH_POINT_BY_POINT, FORMAT_WITH_TEACHES } from '../../packs/limits.ts';
import type { StepDefinition } from '../kit/definition.ts';
import { sourceField } from '../../platform/storage/content-field.ts';
import { playCheck } from '../checks/play/check.ts';
import { sameCheck } from '../checks/same/check.ts';
import { functionCheck } from '../checks/function/check.ts';
import { usesCheck } from '../checks/uses/check.ts';
import { paintedCheck } from '../design/checks/painted/check.ts';
import { controlsCheck } from '../design/checks/controls/check.ts';
import { scriptCheck } from '../checks/script/check.ts';
import { pathCheck } from '../map/checks/path/check.ts';

const fields = defineFields(({ z, keys, list }) => ({
  /** The keys that the solution plays in the picture of the goal. */
  goal: z.union([z.literal(false), keys]).default(''),
  open: z.boolean().optional(),
  /** Rectangles, lines, pictures and text may not do the step's work. */
  pointByPoint: z.boolean().optional(),
  /** The functions that the learner writes. Holes are looked for only in those. */
  teaches: list(z.string().max(200), 50).min(1).optional(),
}));

export type CodeSettings = ValuesOf<typeof fields>;

/** The learner writes a program. */
export const codeStep: StepDefinition<string, CodeSettings> = {
  name: 'code',
  tag: undefined,
  answer: sourceField,
  files: { solution: 'solution', starter: 'required' },
  fields,
  fieldFormats: { teaches: FORMAT_WITH_TEACHES, pointByPoint: FORMAT_WITH_POINT_BY_POINT },
  checks: [
    playCheck,
    sameCheck,
    functionCheck,
    usesCheck,
    paintedCheck,
    controlsCheck,
    scriptCheck,
    pathCheck,
  ],
  isUntouched: (answer, starter) => answer.trim() === starter.trim(),
  judge: () => import('./judge.ts'),
  view: () => import('./view.ts'),
  form: () => import('./form.ts'),
};
