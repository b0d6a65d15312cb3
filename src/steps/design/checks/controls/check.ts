import { controlsCheckText as text } from './words.ts';
import { defineFields } from '../../../../packs/fields.ts';
import type { CheckWith } from '../../../../packs/check-kind.ts';
import { FORMAT_WITH_CONTROLS } from '../../../../packs/limits.ts';
import type { CheckDefinition } from '../../../kit/definition.ts';
import { phrase } from '../../../../platform/i18n/message.ts';

const fields = defineFields(({ keys }) => ({ keys: keys.default('') }));

export type ControlsCheck = CheckWith<typeof fields>;

export const controlsCheck: CheckDefinition<ControlsCheck> = {
  name: 'controls',
  looksAt: 'run',
  fields,
  fieldFormats: { kind: FORMAT_WITH_CONTROLS },
  first: { title: text.title },
  readsProject: true,
  validate(_check, place) {
    if (place.stepsBefore?.every(({ kind }) => kind !== 'interface'))
      place.report(['kind'], phrase(text.noInterface));
  },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
