import { kindNamed, type StepKinds } from '../packs/step-kind.ts';
import type { StepDefinition } from './kit/definition.ts';
import { codeStep } from './code/kind.ts';
import { predictStep } from './predict/kind.ts';
import { interfaceStep, variablesStep, sketchStep } from './design/kind.ts';
import { classTableStep } from './class-table/kind.ts';
import { mapStep } from './map/kind.ts';
import { questionStep } from './question/kind.ts';
import { orderStep } from './order/kind.ts';
import { freeStep } from './free/kind.ts';
import type { Step } from '../packs/pack.ts';

/** Every kind of step. A step that names none is of the first. */
export const STEP_KINDS: StepKinds<StepDefinition> = [
  codeStep,
  predictStep,
  interfaceStep,
  variablesStep,
  sketchStep,
  classTableStep,
  mapStep,
  questionStep,
  orderStep,
  freeStep,
];

export function kindOf({ kind }: Pick<Step, 'kind'>): StepDefinition {
  return kindNamed(STEP_KINDS, kind);
}
