import { Send } from 'lucide';
import { programsText } from '../programs/words/programs.ts';
import { learnerName, rememberLearnerName } from '../../platform/storage/people.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { askText } from '../../platform/ui/ask-text.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { button } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { handInText } from './words/hand-in.ts';

function handIn(): void {
  const question = {
    title: t(handInText.handIn),
    label: t(handInText.fullName),
    value: learnerName(),
  };
  askText({ ...question, confirm: t(programsText.download) }, (name) =>
    attempt(async () => {
      rememberLearnerName(name);
      const file = await (await import('../programs/transfer.ts')).downloadAllWork(name);
      toast(t(handInText.sendIt, { file }));
    }),
  );
}

/** Asks a learner's name, and downloads the file that their teacher's overview reads. */
export function handInButton(): unknown {
  return button(t(handInText.handIn), handIn, { icon: Send, look: 'large' });
}
