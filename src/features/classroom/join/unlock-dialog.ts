import { html } from 'lit';
import { Download } from 'lucide';
import { downloadWork } from '../../programs/download-work.ts';
import { currentPerson, type Person } from '../../../platform/storage/people.ts';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { button } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import './ap-unlock-form.ts';
import { leaveText } from './words/leave.ts';

/** With no address, the one that is showing stays. */
export function showUnlockDialog(person: Person, address?: readonly string[]): void {
  showDialog(
    person.name,
    () => html`<ap-unlock-form .person=${person} .address=${address}></ap-unlock-form>`,
  );
}

/** For the page's own learner, when the server no longer takes their sign-in. The local copy stays as it is. */
export function showSignInAgain(learnerId: string | undefined): void {
  showDialog(
    t(leaveText.signInAgain),
    () =>
      html`<p>${t(leaveText.signInEnded)}</p>
        <ap-unlock-form .person=${currentPerson()} .signedOutId=${learnerId} needs-server></ap-unlock-form>
        ${button(t(appText.downloadWork), () => downloadWork(), { icon: Download })}`,
  );
}
