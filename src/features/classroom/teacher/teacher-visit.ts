/** From signing in to signing out, whichever page is showing. */
import { html } from 'lit';
import { DRAFT_PREFIX } from '../../../packs/draft-field.ts';
import { listPeople } from '../../../platform/storage/people-list.ts';
import {
  addPerson,
  erasePerson,
  noteDeparture,
  personAtLoad,
  recallPersonal,
  rememberPersonal,
  type Person,
} from '../../../platform/storage/people.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import type { Page } from '../../../platform/ui/page.ts';
import { t } from '../../../platform/ui/settings.ts';
import { storeReady } from '../../../platform/ui/stored.ts';
import { closeVisit, interruption, isLocked, switchTo } from '../../../platform/ui/visit.ts';
import { classroomLink } from '../../studio/classroom-link.ts';
import { callServer } from '../api/call-server.ts';
import type { Teacher } from '../api/model.ts';
import './ap-kept-drafts.ts';
import { ask } from './ask-dialog.ts';
import { draftSync, keepDrafts } from './draft-sync.ts';
import { callAsTeacher, passOnSignIn, setSignIn, signedIn, teacherToken } from './sign-in.ts';
import { isTeacher, TEACHER_VALUE } from './teacher-person.ts';
import { openUnseen, signedOutPage } from './trouble-page.ts';
import { accountText } from './words/account.ts';
import { keptDraftsText } from './words/drafts.ts';

let isLeaving = false;

function personOf({ id, name, isOwner }: Teacher): Person {
  // An owner who starts again with an empty data folder has a new id, and must still reach their drafts.
  const identity = isOwner ? 'owner' : id;
  const known = listPeople().find((person) => recallPersonal(TEACHER_VALUE, person.id) === identity);
  const person = known ?? addPerson(name || t(accountText.teacher));
  rememberPersonal(TEACHER_VALUE, identity, person.id);
  return person;
}

/** False when the page is being loaded again, for the teacher in place of whoever had it. */
export async function signInWith(key: string): Promise<boolean> {
  const signIn = await callServer('signInAsTeacher', { key });
  const person = personOf(signIn.teacher);
  if (person.id === personAtLoad().id && !interruption.value) {
    setSignIn(signIn);
    return true;
  }
  passOnSignIn(signIn, person);
  await switchTo(person, ['teacher']);
  return false;
}

/** Anyone can pick the teacher in "Who is working?". Without a sign-in, that opens none of their pages. */
export function lockedPage(): Promise<Page> | undefined {
  return teacherToken() ? undefined : signedOutPage();
}

async function holdsOnlyDrafts(store: Store): Promise<boolean> {
  const works = [...(await store.listWorks()), ...(await store.listRemoved())];
  return works.every(({ id }) => id.startsWith(DRAFT_PREFIX)) && (await store.listProgress()).length === 0;
}

/** The browser's copy goes only when the server has all that is in it. */
async function leave(areDraftsSent: boolean): Promise<void> {
  const { id } = personAtLoad();
  const store = await storeReady;
  const isAllSent = areDraftsSent && (await holdsOnlyDrafts(store));
  isLeaving = true;
  draftSync.value?.stop();
  await callAsTeacher('signOut', {}).catch(() => undefined);
  setSignIn(undefined);
  if (isAllSent) await closeVisit('sent', [], () => erasePerson(id, true));
  else await closeVisit('kept', [], () => noteDeparture(id));
}

export async function signOut(): Promise<void> {
  if (await draftSync.value?.settle()) return leave(true);
  ask({ title: t(accountText.signOut), warning: t(keptDraftsText.unsent) }, () => leave(false));
}

if (isTeacher()) {
  isLocked.value = !teacherToken();
  void keepDrafts();
  signedIn.subscribe(() => {
    isLocked.value = !teacherToken();
    void keepDrafts();
    if (!teacherToken() && !isLeaving) openUnseen();
  });
  classroomLink.value = {
    keptView: () => html`<ap-kept-drafts class="stack"></ap-kept-drafts>`,
    giveView(files) {
      void attempt(() => import('./ap-give-to-classroom.ts'));
      return html`<ap-give-to-classroom class="stack" .files=${files}></ap-give-to-classroom>`;
    },
  };
}
