import { paintedCheckText as text } from './words.ts';
import { defineFields } from '../../../../packs/fields.ts';
import type { CheckWith } from '../../../../packs/check-kind.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import type { Exercise } from '../../../../packs/exercise.ts';
import type { PaintedScreen } from '../../model/design.ts';
import { designField } from '../../design-field.ts';
import type { CheckDefinition } from '../../../kit/definition.ts';
import { phrase } from '../../../../platform/i18n/message.ts';

const fields = defineFields(({ count, keys }) => ({ screen: count(50).default(1), keys: keys.default('') }));

export type PaintedCheck = CheckWith<typeof fields>;

/** The learner's own screen, or else the pack's. */
export function paintedScreen(
  check: PaintedCheck,
  project: Content,
  exercise: Exercise,
): PaintedScreen | undefined {
  const index = check.screen - 1;
  return designField.read(project).screens[index] ?? designField.read(exercise.project).screens[index];
}

export const paintedCheck: CheckDefinition<PaintedCheck> = {
  name: 'painted',
  looksAt: 'run',
  fields,
  first: { title: text.title },
  readsProject: true,
  validate(_check, place) {
    if (place.stepsBefore?.every(({ kind }) => kind !== 'interface'))
      place.report(['kind'], phrase(text.nothingPainted), 'nothing-painted');
  },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
