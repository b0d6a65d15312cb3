import type { AnswerFormat } from '../../packs/step-kind.ts';
import { defineFields, type ValuesOf } from '../../packs/fields.ts';
import { FORMAT_WITH_NEW_DESIGN } from '../../packs/limits.ts';
import { EMPTY_DESIGN, withPart, type Design, type DesignPart } from './model/design.ts';
import { designSchema } from './schema.ts';
import type { CheckDefinition, StepDefinition } from '../kit/definition.ts';
import { designStepText } from './words/step.ts';
import { designField } from './design-field.ts';
import { isEmptyDesign } from './model/read-design.ts';
import { contentOf } from '../../platform/storage/content-field.ts';
import { screensCheck } from './checks/screens/check.ts';
import { keysCheck } from './checks/keys/check.ts';
import { variablesCheck } from './checks/variables/check.ts';
import { actionsCheck } from './checks/actions/check.ts';
import { sketchCheck } from './checks/sketch/check.ts';

const format: AnswerFormat<Design, Design> = {
  ending: 'yaml',
  read: (file) => file.yaml(designSchema),
  answerOf: (design = EMPTY_DESIGN, fill) =>
    JSON.parse(JSON.stringify(design), (_key, value: unknown) =>
      typeof value === 'string' ? fill(value) : value,
    ) as Design,
};

const interfaceFields = defineFields(({ z }) => ({ newDesign: z.boolean().optional() }));

/** The learner makes one part of a design. The three parts add up to the project that later steps build. */
function designStep<Settings>(
  part: DesignPart,
  checks: readonly [CheckDefinition, ...CheckDefinition[]],
): StepDefinition<Design, Settings, Design> {
  return {
    name: part,
    tag: designStepText.tag,
    answer: designField,
    files: { format, solution: 'solution', starter: 'optional' },
    checks,
    firstCheck: checks[0],
    isUntouched: (answer, starter) =>
      isEmptyDesign(answer) || JSON.stringify(answer) === JSON.stringify(starter),
    addToProject: (project, answer) =>
      contentOf(project, designField.write(withPart(designField.read(project), part, answer))),
    judge: () => import('./judge.ts'),
    view: async () => ({ view: (await import('./view.ts')).designView(part) }),
    form: async () => ({ stepForm: (await import('./form.ts')).designForm(part) }),
  };
}

export const interfaceStep: StepDefinition<Design, ValuesOf<typeof interfaceFields>, Design> = {
  ...designStep('interface', [screensCheck, keysCheck]),
  fields: interfaceFields,
  fieldFormats: { newDesign: FORMAT_WITH_NEW_DESIGN },
  forTest: ({ step }) => ({ fields: step.settings }),
  beginsProject: ({ newDesign }) => newDesign === true,
};
export const variablesStep = designStep('variables', [variablesCheck, actionsCheck]);
export const sketchStep = designStep('sketch', [sketchCheck]);
