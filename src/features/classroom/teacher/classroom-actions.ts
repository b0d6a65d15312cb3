import { FolderDown, Pencil, Trash2 } from 'lucide';
import { go } from '../../../platform/ui/address.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { menu } from '../../../platform/ui/menu.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { Classroom, ClassroomDetails } from '../api/model.ts';
import { ask, askToErase } from './ask-dialog.ts';
import { exportClassroom } from './backup/export-classroom.ts';
import { backupPageText } from './backup/words.ts';
import { callAsTeacher } from './sign-in.ts';
import { classroomsText } from './words/classrooms.ts';

export function askForNewClassroom(): void {
  const field = { label: t(classroomsText.name) };
  ask({ title: t(classroomsText.make), field, confirm: t(classroomsText.makeIt) }, async (name) => {
    go('classroom', (await callAsTeacher('makeClassroom', { name })).id);
  });
}

/** What can be done to a class as a whole. `onChange` is given nothing once the class is erased. */
export function classroomMenu(
  { id: classroomId, name }: Classroom,
  onChange: (classroom?: ClassroomDetails) => unknown,
): unknown {
  const rename = (): void =>
    ask(
      { title: t(classroomsText.rename), field: { label: t(classroomsText.name), value: name } },
      async (typed) => {
        await onChange(await callAsTeacher('renameClassroom', { classroomId, name: typed }));
      },
    );
  const erase = (): void =>
    askToErase(t(classroomsText.erase), t(classroomsText.eraseWarning, { name }), name, async () => {
      await callAsTeacher('eraseClassroom', { classroomId });
      await onChange();
      toast(t(classroomsText.erased, { name }));
    });
  return menu(t(classroomsText.actionsFor, { name }), [
    { label: t(classroomsText.rename), icon: Pencil, act: rename },
    {
      label: t(backupPageText.export),
      icon: FolderDown,
      act: () => attempt(() => exportClassroom({ id: classroomId, name })),
    },
    { label: t(classroomsText.erase), icon: Trash2, act: erase },
  ]);
}
