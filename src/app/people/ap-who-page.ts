import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleAlert, Download, UserRoundX } from 'lucide';
import { hasClassServer } from '../../features/classroom/join/class-server.ts';
import { downloadWork } from '../../features/programs/download-work.ts';
import { isNewer, readPeopleList } from '../../platform/storage/people-list.ts';
import { lastFarewell } from '../../platform/storage/people-visit.ts';
import { currentPerson, finishErasures } from '../../platform/storage/people.ts';
import { peopleListText } from '../../platform/storage/words/people-list.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, emptyState, notice } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { closeVisit, interruption, peopleChanges, personLabel } from '../../platform/ui/visit.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { personChoice } from './choose-person.ts';
import { farewellText, peopleText } from './words/people.ts';
import './people.css';

/** Stands in for every page until the tab knows who is working. The address stays as it was asked for. */
@customElement('ap-who-page')
export class ApWhoPage extends ApElement {
  constructor() {
    super();
    watch(this, () => peopleChanges);
    watch(this, () => hasClassServer);
  }

  protected override firstUpdated(): void {
    void finishErasures();
  }

  override render(): unknown {
    if (interruption.value) return interrupted(interruption.value);
    const list = readPeopleList();
    if (isNewer(list)) {
      const reload = button(t(appText.reload), () => location.reload(), { look: 'primary' });
      return html`<div role="alert">${emptyState(CircleAlert, t(peopleListText.newer), reload)}</div>`;
    }
    return html`<div class="page">
      ${farewell()}
      <div class="stack">
        <h1>${t(peopleText.who)}</h1>
        <p class="muted">${t(peopleText.whoHelp)}</p>
      </div>
      ${personChoice(list.people)}
    </div>`;
  }
}

function farewell(): unknown {
  const last = lastFarewell();
  if (!last) return nothing;
  const { erased } = readPeopleList();
  const isSentSince = last.kind === 'unsent' && erased.some(({ id, wasSent }) => wasSent && id === last.id);
  const kind = isSentSince ? 'sent' : last.kind;
  const text = t(farewellText[kind], { name: last.name });
  return html`<div role="status">${notice(kind === 'sent' ? 'success' : 'info', text)}</div>`;
}

function interrupted(cause: 'left' | 'removed'): unknown {
  const text = t(cause === 'left' ? peopleText.leftElsewhere : peopleText.removedElsewhere, {
    name: personLabel(currentPerson()),
  });
  const actions = html`${button(t(appText.downloadWork), () => downloadWork(), { icon: Download, look: 'primary' })}
  ${button(t(peopleText.goOn), () => closeVisit(cause === 'left' ? 'elsewhere' : 'removed', []))}`;
  return html`<div role="alert">${emptyState(UserRoundX, text, actions)}</div>`;
}
