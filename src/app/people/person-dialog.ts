import { html, nothing } from 'lit';
import { Download, FolderInput, LogOut, Pencil, Trash2, UsersRound } from 'lucide';
import { showEarlierWork } from '../../features/classroom/join/ap-earlier-work.ts';
import { leaveClass } from '../../features/classroom/join/leave.ts';
import { eraseLocalCopy } from '../../features/classroom/join/local-copy.ts';
import { downloadWork } from '../../features/programs/download-work.ts';
import { needsCopy } from '../../platform/storage/copy-reminder.ts';
import { listPeople } from '../../platform/storage/people-list.ts';
import { currentPerson, erasePerson, noteDeparture } from '../../platform/storage/people.ts';
import { href } from '../../platform/ui/address.ts';
import { attempt, showDialog } from '../../platform/ui/dialog.ts';
import { button, icon, notice } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import { closeVisit, isLocked, personLabel } from '../../platform/ui/visit.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { personChoice } from './choose-person.ts';
import { askNewName } from './name-dialogs.ts';
import { peopleText } from './words/people.ts';
import { reminderText } from './words/reminder.ts';
import './people.css';

function downloadButton(): unknown {
  if (isLocked.value) return nothing;
  return button(t(appText.downloadWork), () => downloadWork(), { icon: Download });
}

/** What the name in the header opens. */
export async function showPersonDialog(): Promise<void> {
  const { failure } = await storeReady;
  const person = currentPerson();
  const [member, partner] = person.members ?? [];
  const others = listPeople().filter(({ id }) => id !== person.id);
  showDialog(personLabel(person), (close) => {
    const instead = (act: () => unknown) => (): Promise<void> => {
      close();
      return attempt(async () => await act());
    };
    const quiet = (label: string, shape: typeof Pencil, act: () => unknown): unknown =>
      button(label, instead(act), { icon: shape, look: 'quiet' });
    const renaming = isLocked.value ? nothing : quiet(t(peopleText.rename), Pencil, askNewName);
    return html`${member && html`<p class="muted">${member.classroom.name}</p>`}
      ${failure ? html`${notice('warning', t(peopleText.unsaved))}${downloadButton()}` : nothing}
      ${button(t(appText.leave), instead(member ? leaveClass : leave), { icon: LogOut, look: 'primary large' })}
      <h3>${t(peopleText.someoneElse)}</h3>
      ${personChoice(others, [])}
      <div class="row person-tools">
        ${
          member
            ? html`<a class="button quiet" href=${href('enter', member.classroom.code)}
                  >${icon(UsersRound)}${t(partner ? peopleText.changePair : peopleText.workAsPair)}</a
                >${quiet(t(peopleText.bringWork), FolderInput, showEarlierWork)}`
            : renaming
        }
        ${quiet(t(peopleText.remove), Trash2, confirmRemoval)}
      </div>`;
  });
}

async function leave(): Promise<void> {
  const go = (): Promise<void> => closeVisit('kept', [], () => noteDeparture(currentPerson().id));
  if (isLocked.value || !(await needsCopy(await storeReady))) return go();
  showDialog(
    t(appText.leave),
    () =>
      html`<p>${t(reminderText.keepCopy)}</p>
        <div class="row">
          ${downloadButton()}<span class="grow"></span>
          ${button(t(appText.leaveNow), () => attempt(go), { look: 'primary' })}
        </div>`,
  );
}

function confirmRemoval(): void {
  const person = currentPerson();
  const name = personLabel(person);
  const ownWarning = person.members ? peopleText.removeCopyWarning : peopleText.removeWarning;
  const remove = (): Promise<void> =>
    closeVisit('removed', [], () =>
      person.members ? eraseLocalCopy(person, false) : erasePerson(person.id),
    );
  showDialog(
    t(peopleText.remove),
    (close) =>
      html`${notice('warning', t(isLocked.value ? peopleText.removeLockedWarning : ownWarning, { name }))}
        <div class="row">${downloadButton()}</div>
        <div class="row">
          ${button(t(peopleText.removeForGood), () => attempt(remove), { icon: Trash2, look: 'removal' })}
          <span class="grow"></span>${button(t(peopleText.keep), close, { look: 'primary' })}
        </div>`,
  );
}
