import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ChevronDown, School, UserRound, UsersRound } from 'lucide';
import { hasClassServer } from '../../features/classroom/join/class-server.ts';
import { isShared } from '../../platform/storage/people-visit.ts';
import { currentPerson, NOBODY } from '../../platform/storage/people.ts';
import { href } from '../../platform/ui/address.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { icon } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { interruption, peopleChanges, personLabel } from '../../platform/ui/visit.ts';
import { appText } from '../../platform/ui/words/app.ts';

/** In the header: who is working. Someone alone has no need of that, and at most sees the way into a class. */
@customElement('ap-person-button')
export class ApPersonButton extends ApElement {
  constructor() {
    super();
    watch(this, () => peopleChanges);
    watch(this, () => interruption);
    watch(this, () => hasClassServer);
  }

  override render(): unknown {
    const person = currentPerson();
    if (person === NOBODY || interruption.value) return nothing;
    if (!isShared()) return hasClassServer.value ? enterLink() : nothing;
    const open = (): Promise<void> =>
      attempt(async () => (await import('./person-dialog.ts')).showPersonDialog());
    const name = personLabel(person);
    const [first, second] = person.members ?? [];
    // Each is cut on its own, so that a long name does not hide the partner's.
    const names =
      first && second
        ? html`<span>${first.name}</span> & <span>${second.name}</span>`
        : html`<span>${name}</span>`;
    return html`<button
      type="button"
      class="button person"
      aria-haspopup="dialog"
      aria-label=${t(appText.working, { name })}
      title=${t(appText.working, { name })}
      @click=${open}
    >
      ${icon(second ? UsersRound : UserRound)}${names}${icon(ChevronDown)}
    </button>`;
  }
}

function enterLink(): unknown {
  const label = t(appText.myClass);
  return html`<a class="button quiet enter" href=${href('enter')} title=${label} aria-label=${label}
    >${icon(School)}<span>${label}</span></a
  >`;
}
