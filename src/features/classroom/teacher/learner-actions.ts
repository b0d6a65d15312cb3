import { KeyRound, Pencil, Printer, Trash2, Undo2, UserMinus } from 'lucide';
import { go } from '../../../platform/ui/address.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import type { MenuItem } from '../../../platform/ui/menu.ts';
import { t } from '../../../platform/ui/settings.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import type { ListedLearner } from '../api/model.ts';
import { ask, askToErase } from './ask-dialog.ts';
import type { OpenClassroom } from './open-classroom.ts';
import { cardsText } from './words/cards.ts';
import { classroomsText } from './words/classrooms.ts';
import { learnersText } from './words/learners.ts';

/** A learner is erased only after they were removed, so that no single slip loses a term's work. */
export function learnerActions(
  classroom: OpenClassroom,
  { id: learnerId, name, isRemoved }: ListedLearner,
): MenuItem[] {
  const printCard = (): void => go('classroom', classroom.value.id, 'cards', learnerId);
  const bringBack = (): Promise<void> => attempt(() => classroom.change('restoreLearner', { learnerId }));
  const rename = (): void =>
    ask({ title: t(classroomsText.rename), field: { label: t(learnersText.name), value: name } }, (typed) =>
      classroom.change('renameLearner', { learnerId, name: typed }),
    );
  const reset = (): void =>
    ask({ title: t(learnersText.reset), warning: t(learnersText.resetWarning, { name }) }, async () => {
      await classroom.change('resetSecret', { learnerId });
      toast(t(learnersText.wasReset, { name }), { label: t(cardsText.printCard), act: printCard });
    });
  const remove = (): Promise<void> =>
    attempt(async () => {
      await classroom.change('removeLearner', { learnerId });
      toast(t(learnersText.wasRemoved, { name }), { label: t(appText.undo), act: bringBack });
    });
  const erase = (): void =>
    askToErase(t(learnersText.erase), t(learnersText.eraseWarning, { name }), name, async () => {
      await classroom.change('eraseLearner', { learnerId });
      toast(t(classroomsText.erased, { name }));
    });

  const renaming = { label: t(classroomsText.rename), icon: Pencil, act: rename };
  if (isRemoved) {
    return [
      { label: t(learnersText.bringBack), icon: Undo2, act: bringBack },
      renaming,
      { label: t(learnersText.erase), icon: Trash2, act: erase },
    ];
  }
  return [
    { label: t(cardsText.printCard), icon: Printer, act: printCard },
    { label: t(learnersText.reset), icon: KeyRound, act: reset },
    renaming,
    { label: t(learnersText.remove), icon: UserMinus, act: remove },
  ];
}
