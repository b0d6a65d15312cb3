import { refusal } from '../../platform/i18n/user-error.ts';
import { learnerName, rememberLearnerName } from '../../platform/storage/people.ts';
import { askText } from '../../platform/ui/ask-text.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { t } from '../../platform/ui/settings.ts';
import { isLocked } from '../../platform/ui/visit.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { programsText } from './words/programs.ts';

export function askNameAndDownload(): void {
  const question = { title: t(appText.downloadWork), label: t(programsText.yourName), value: learnerName() };
  askText({ ...question, confirm: t(programsText.download) }, (name) => {
    rememberLearnerName(name);
    return downloadWork(name);
  });
}

export function downloadWork(name?: string): Promise<void> {
  return attempt(async () => {
    if (isLocked.value) throw refusal(programsText.locked);
    await (await import('./transfer.ts')).downloadAllWork(name);
  });
}
