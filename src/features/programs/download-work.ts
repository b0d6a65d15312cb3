import { learnerName, rememberLearnerName } from '../../platform/storage/people.ts';
import { askText } from '../../platform/ui/ask-text.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { t } from '../../platform/ui/settings.ts';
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
  return attempt(async () => (await import('./transfer.ts')).downloadAllWork(name));
}
