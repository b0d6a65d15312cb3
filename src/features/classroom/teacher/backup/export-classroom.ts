import { fileNameFor } from '../../../../platform/files/file-name.ts';
import { toast } from '../../../../platform/ui/ap-toasts.ts';
import { download } from '../../../../platform/ui/files.ts';
import { locale, t } from '../../../../platform/ui/settings.ts';
import { fetchFile } from '../../api/call-with-file.ts';
import type { Named } from '../../api/model.ts';
import { asTeacher } from '../sign-in.ts';
import { backupPageText } from './words.ts';

export async function exportClassroom({ id, name }: Named): Promise<void> {
  const file = fileNameFor(name, '.zip');
  toast(t(backupPageText.preparing));
  const input = { classroomId: id, locale: locale.value };
  download(file, await asTeacher((caller) => fetchFile('exportClassroom', input, caller)), 'application/zip');
  toast(t(backupPageText.exported, { file }));
}
