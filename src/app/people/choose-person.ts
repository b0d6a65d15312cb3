import { html, nothing } from 'lit';
import { School, UserRoundPlus } from 'lucide';
import { hasClassServer } from '../../features/classroom/join/class-server.ts';
import type { Person } from '../../platform/storage/people.ts';
import { href } from '../../platform/ui/address.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { button, icon } from '../../platform/ui/parts.ts';
import { personTiles } from '../../platform/ui/person-tiles.ts';
import { t } from '../../platform/ui/settings.ts';
import { switchTo } from '../../platform/ui/visit.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { showUnlockDialog } from '../../features/classroom/join/unlock-dialog.ts';
import { askNewPerson } from './name-dialogs.ts';

/** Those who could be next, and the ways to add someone. With no address, the one that is showing stays. */
export function personChoice(people: readonly Person[], address?: readonly string[]): unknown {
  const choose = (person: Person): unknown =>
    person.members ? showUnlockDialog(person, address) : attempt(() => switchTo(person, address));
  return html`${personTiles(people, choose)}
    <div class="row">
      ${hasClassServer.value ? html`<a class="button" href=${href('enter')}>${icon(School)}${t(appText.joinClass)}</a>` : nothing}
      ${button(t(appText.addPerson), () => askNewPerson(address), { icon: UserRoundPlus })}
    </div>`;
}
