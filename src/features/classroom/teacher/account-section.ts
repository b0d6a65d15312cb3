import { html } from 'lit';
import { KeyRound } from 'lucide';
import { fullAddress } from '../../../platform/ui/address.ts';
import { button } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { Teacher } from '../api/model.ts';
import { ask } from './ask-dialog.ts';
import { showTeacherLink } from './show-link.ts';
import { callAsTeacher, staySignedIn, staysSignedIn } from './sign-in.ts';
import { accountText } from './words/account.ts';

export function accountSection({ isOwner }: Teacher): unknown {
  const replaceKey = (): void =>
    ask({ title: t(accountText.replaceKey), warning: t(accountText.replaceWarning) }, async () => {
      const { key } = await callAsTeacher('replaceKey', {});
      showTeacherLink(
        t(accountText.newLink),
        t(isOwner ? accountText.printedToo : accountText.shownOnce),
        fullAddress('teacher', key),
      );
    });
  const choose = ({ target }: Event): void => staySignedIn((target as HTMLInputElement).checked);
  return html`<section class="stack">
    <div class="row section-head"><h2>${t(accountText.account)}</h2></div>
    <div>
      <label
        ><input type="checkbox" .checked=${staysSignedIn()} @change=${choose} />
        <b>${t(accountText.stay)}</b></label
      >
      <p class="muted small">${t(accountText.stayHelp)} ${t(accountText.historyHelp)}</p>
    </div>
    <p class="muted small">${t(accountText.replaceHelp)}</p>
    <div>${button(t(accountText.replaceKey), replaceKey, { icon: KeyRound })}</div>
  </section>`;
}
